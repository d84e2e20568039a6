/// A static link takes from Foundation only the object files that something names, and nothing else names those in
/// which these types turn into objects. Without them no array can be written to a property list, or to the defaults.
package var bridgedTypes: [any _ObjectiveCBridgeable.Type] {
    [
        [Any].self, Set<AnyHashable>.self, DateComponents.self, DateInterval.self, Decimal.self, IndexPath.self,
        URLComponents.self, URLQueryItem.self,
    ]
}

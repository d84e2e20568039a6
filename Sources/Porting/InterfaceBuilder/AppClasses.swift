import FingertipDescription

/// The app's classes, as storyboards name them.
struct AppClasses {
    /// The outlets that Xcode offers on UIKit's own classes.
    private static let toolkitOutlets: Set = [
        "view", "delegate", "dataSource", "prefetchDataSource", "gestureRecognizers", "tableView", "collectionView",
        "window",
        "backgroundView", "selectedBackgroundView", "accessoryView", "editingAccessoryView", "rootViewController",
        "titleView",
    ]

    private let declarations: Declarations
    private let byArchivedName: [String: [Declarations.Class]]

    init(_ declarations: Declarations) {
        self.declarations = declarations
        byArchivedName = Dictionary(grouping: declarations.classes, by: \.archivedName)
    }

    /// The custom class of an element. Its module only chooses among several, since renaming a project leaves that stale.
    func find(_ element: Element) -> Declarations.Class? {
        let candidates = element["customClass"].flatMap { byArchivedName[$0] } ?? []
        // A demo may have a framework's sources among its own too, and then its outlets mean those.
        return candidates.first { $0.module == nil } ?? candidates.first { $0.module == element["customModule"] }
            ?? candidates.first
    }

    /// Its name in Swift. A class that is named like its module hides that.
    func reference(to found: Declarations.Class) -> String {
        guard let module = found.module, byArchivedName[module] == nil else { return found.name }
        return "\(module).\(found.name)"
    }

    func lacks(property: String, in owner: Declarations.Class) -> Bool {
        !Self.toolkitOutlets.contains(property) && !members(of: owner).contains { $0.properties.contains(property) }
    }

    func lacks(action: String, in owner: Declarations.Class) -> Bool {
        !members(of: owner).contains { $0.actions.contains(action) }
    }

    /// Which of UIKit's classes lie above a class is not known, so what the app adds to any of them counts.
    private func members(of owner: Declarations.Class) -> [Declarations.Members] {
        declarations.members.filter { owner.lineage.contains($0.key) || $0.key.hasPrefix("UI") || $0.key == "NSObject" }
            .map(\.value)
    }
}

@MainActor
protocol Reusable: UIView {
    /// Tells cells from headers with the same identifier.
    var reuseKey: ReusePool.Key? { get set }

    func prepareForReuse()
}

/// The views of a list that are out of sight and wait to be used again, and how to make more.
@MainActor
final class ReusePool {
    struct Key: Hashable {
        let kind: String?
        let identifier: String
    }

    private static let limitPerKey = 256

    private var makers: [Key: () -> (any Reusable)?] = [:]
    private var idle: [Key: [any Reusable]] = [:]
    private var lent: (any Reusable)?

    func register(_ key: Key, maker: (() -> (any Reusable)?)?) {
        makers[key] = maker
        idle[key] = nil
    }

    func isRegistered(_ key: Key) -> Bool { makers[key] != nil }

    func dequeue(_ key: Key) -> UIView? {
        if lent?.reuseKey == key { return lent.take() }
        if let view = idle[key]?.popLast() {
            view.prepareForReuse()
            return view
        }
        let view = makers[key]?()
        view?.reuseKey = key
        return view
    }

    func takeBack(_ view: UIView) {
        guard let view = view as? any Reusable, (view as? UITableViewCell)?.isStatic != true, let key = view.reuseKey,
            idle[key, default: []].count < Self.limitPerKey
        else { return }
        idle[key, default: []].append(view)
    }

    /// For a view that a data source has kept itself.
    func withdraw(_ view: UIView) {
        if let key = (view as? any Reusable)?.reuseKey { idle[key]?.removeAll { $0 === view } }
    }

    /// Has a view that is in use handed out, as it is, while `body` runs.
    func lend(_ view: UIView, during body: () -> Void) {
        lent = view as? any Reusable
        body()
        lent = nil
    }
}

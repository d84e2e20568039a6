// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

extension NibReader {
    public func register(_ part: @escaping InterfaceFile.Part, as identifier: String, in table: UITableView) {
        table.engine.pool.register(.init(kind: nil, identifier: identifier), maker: maker(for: part))
    }

    public func register(
        _ part: @escaping InterfaceFile.Part, as identifier: String, kind: String?, in collection: UICollectionView
    ) {
        collection.engine.pool.register(.init(kind: kind, identifier: identifier), maker: maker(for: part))
    }

    public func setReuseIdentifier(_ identifier: String, of cell: UITableViewCell) {
        cell.reuseKey = ReusePool.Key(kind: nil, identifier: identifier)
    }

    public func addStaticSection(header: String?, footer: String?) {
        controller?.origin.staticSections.append(StaticSection(header: header, footer: footer))
    }

    public func addStaticRow(_ cell: UITableViewCell, height: CGFloat?) {
        guard let origin = controller?.origin, let last = origin.staticSections.indices.last else { return }
        // The table must not hand it out for another row.
        cell.isStatic = true
        origin.staticSections[last].rows.append((cell, height))
    }

    public func setRefreshControl(_ control: UIRefreshControl) {
        (controller as? UITableViewController)?.refreshControl = control
    }

    private func maker(for part: @escaping InterfaceFile.Part) -> () -> (any Reusable)? {
        { [self] in NibReader(after: self).read(part).first as? any Reusable }
    }
}

/// A section whose cells a storyboard has.
struct StaticSection {
    let header: String?
    let footer: String?
    var rows: [(cell: UITableViewCell, height: CGFloat?)] = []
}

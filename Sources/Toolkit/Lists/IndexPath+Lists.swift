extension IndexPath {
    /// Names a row of a table.
    public init(row: Int, section: Int) { self = [section, row] }
    /// Names an item of a collection.
    public init(item: Int, section: Int) { self = [section, item] }

    /// The first index, or -1 if there is none.
    public var section: Int {
        get { isEmpty ? -1 : self[0] }
        set { self = IndexPath(item: item, section: newValue) }
    }

    /// The second index, or -1 if there is none.
    public var item: Int {
        get { count < 2 ? -1 : self[1] }
        set { self = IndexPath(item: newValue, section: section) }
    }

    /// The same as `item`.
    public var row: Int {
        get { item }
        set { item = newValue }
    }
}

extension NSIndexPath {
    /// Names a row of a table.
    public convenience init(row: Int, section: Int) { self.init(indexes: [section, row], length: 2) }
    /// Names an item of a collection.
    public convenience init(item: Int, section: Int) { self.init(row: item, section: section) }

    /// The first index, or -1 if there is none.
    public var section: Int { length < 1 ? -1 : index(atPosition: 0) }
    /// The second index, or -1 if there is none.
    public var item: Int { length < 2 ? -1 : index(atPosition: 1) }
    /// The same as `item`.
    public var row: Int { item }
}

import FingertipCollections

/// Some variables, in order. Most sets have a handful, for which this is several times quicker than hashing.
struct VariableSet: RandomAccessCollection {
    private var members: [Variable] = []

    var startIndex: Int { 0 }
    var endIndex: Int { members.count }

    subscript(index: Int) -> Variable { members[index] }

    mutating func insert(_ variable: Variable) {
        let place = partitionIndex { $0 >= variable }
        if place == count || members[place] != variable { members.insert(variable, at: place) }
    }

    mutating func remove(_ variable: Variable) {
        let place = partitionIndex { $0 >= variable }
        if place < count, members[place] == variable { members.remove(at: place) }
    }
}

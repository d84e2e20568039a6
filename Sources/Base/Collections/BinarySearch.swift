extension RandomAccessCollection {
    /// The index of the first element that passes a test which all later ones pass too, or else the end.
    @inlinable package func partitionIndex(where passes: (Element) -> Bool) -> Index {
        var range = startIndex..<endIndex
        while !range.isEmpty {
            let middle = index(range.lowerBound, offsetBy: distance(from: range.lowerBound, to: range.upperBound) / 2)
            range = passes(self[middle]) ? range.lowerBound..<middle : index(after: middle)..<range.upperBound
        }
        return range.lowerBound
    }
}

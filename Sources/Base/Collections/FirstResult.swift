extension Sequence {
    /// The first answer that is not nil. `lazy.compactMap(_:).first` would work that answer out twice.
    @inlinable package func firstResult<Result>(of question: (Element) -> Result?) -> Result? {
        for element in self {
            if let result = question(element) { return result }
        }
        return nil
    }
}

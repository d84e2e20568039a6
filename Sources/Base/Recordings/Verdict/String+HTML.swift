extension String {
    /// As text for a page, or for the value of an attribute.
    package var escapedForHTML: String {
        let entities: [Unicode.Scalar: String] = ["&": "&amp;", "<": "&lt;", ">": "&gt;", "\"": "&quot;", "'": "&#39;"]
        return unicodeScalars.map { entities[$0] ?? String($0) }.joined()
    }
}

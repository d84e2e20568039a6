/// Hears of what the user does in a search bar. Every method is optional.
@MainActor @preconcurrency
public protocol UISearchBarDelegate: UIBarPositioningDelegate {
    /// Returns whether editing may begin.
    func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool
    /// Editing has begun.
    func searchBarTextDidBeginEditing(_ searchBar: UISearchBar)
    /// Returns whether editing may end.
    func searchBarShouldEndEditing(_ searchBar: UISearchBar) -> Bool
    /// Editing has ended.
    func searchBarTextDidEndEditing(_ searchBar: UISearchBar)
    /// Returns whether the user may replace a range.
    func searchBar(_ searchBar: UISearchBar, shouldChangeTextIn range: NSRange, replacementText text: String) -> Bool
    /// The user has changed the text.
    func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String)
    /// The user has pressed Return.
    func searchBarSearchButtonClicked(_ searchBar: UISearchBar)
    /// The user has tapped Cancel.
    func searchBarCancelButtonClicked(_ searchBar: UISearchBar)
    /// The user has tapped the book.
    func searchBarBookmarkButtonClicked(_ searchBar: UISearchBar)
    /// The user has tapped the button for a list of results.
    func searchBarResultsListButtonClicked(_ searchBar: UISearchBar)
    /// The user has picked a scope.
    func searchBar(_ searchBar: UISearchBar, selectedScopeButtonIndexDidChange selectedScope: Int)
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UISearchBarDelegate {
    public func searchBarShouldBeginEditing(_ searchBar: UISearchBar) -> Bool {
        OptionalMethod.ask(self, searchBar, otherwise: true)
    }

    public func searchBarTextDidBeginEditing(_ searchBar: UISearchBar) { OptionalMethod.tell(self, searchBar) }

    public func searchBarShouldEndEditing(_ searchBar: UISearchBar) -> Bool {
        OptionalMethod.ask(self, searchBar, otherwise: true)
    }

    public func searchBarTextDidEndEditing(_ searchBar: UISearchBar) { OptionalMethod.tell(self, searchBar) }

    public func searchBar(_ searchBar: UISearchBar, shouldChangeTextIn range: NSRange, replacementText text: String)
        -> Bool
    { OptionalMethod.ask(self, searchBar, range, text, otherwise: true) }

    public func searchBar(_ searchBar: UISearchBar, textDidChange searchText: String) {
        OptionalMethod.tell(self, searchBar, searchText)
    }

    public func searchBarSearchButtonClicked(_ searchBar: UISearchBar) { OptionalMethod.tell(self, searchBar) }

    public func searchBarCancelButtonClicked(_ searchBar: UISearchBar) { OptionalMethod.tell(self, searchBar) }

    public func searchBarBookmarkButtonClicked(_ searchBar: UISearchBar) { OptionalMethod.tell(self, searchBar) }

    public func searchBarResultsListButtonClicked(_ searchBar: UISearchBar) { OptionalMethod.tell(self, searchBar) }

    public func searchBar(_ searchBar: UISearchBar, selectedScopeButtonIndexDidChange selectedScope: Int) {
        OptionalMethod.tell(self, searchBar, selectedScope)
    }
}

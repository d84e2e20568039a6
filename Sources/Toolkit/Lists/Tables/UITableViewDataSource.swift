/// Supplies the rows of a table. All but the first two methods are optional.
@MainActor @preconcurrency
public protocol UITableViewDataSource: AnyObject {
    /// Returns how many rows a section has.
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
    /// Returns the cell for a row.
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
    /// Returns how many sections there are; by default, one.
    func numberOfSections(in tableView: UITableView) -> Int
    /// Returns the text above a section.
    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String?
    /// Returns the text below a section.
    func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String?
    /// Returns whether a row can be edited. Without the plugin, answering it is what turns on swipe to delete.
    func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool
    /// The user asks for a row to be deleted or inserted.
    func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath)
    /// Returns whether a row can be dragged to another place; by default, if there is `tableView(_:moveRowAt:to:)`.
    func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool
    /// The user has dragged a row to another place.
    func tableView(_ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath)
    /// Returns the titles of the index at the table's side.
    func sectionIndexTitles(for tableView: UITableView) -> [String]?
    /// Returns the section that one of those stands for.
    func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int) -> Int
}

// swift-format-ignore: AllPublicDeclarationsHaveDocumentation
extension UITableViewDataSource {
    public func numberOfSections(in tableView: UITableView) -> Int { OptionalMethod.ask(self, tableView, otherwise: 1) }
    public func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        OptionalMethod.ask(self, tableView, section, otherwise: nil)
    }
    public func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? {
        OptionalMethod.ask(self, tableView, section, otherwise: nil)
    }
    public func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
        OptionalMethod.ask(self, tableView, indexPath, otherwise: tableView.defaultAnswer(true))
    }
    public func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) { OptionalMethod.tell(self, tableView, editingStyle, indexPath) }
    public func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        OptionalMethod.ask(self, tableView, indexPath, otherwise: movesRows)
    }
    public func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) { OptionalMethod.tell(self, tableView, sourceIndexPath, destinationIndexPath) }

    /// Nil without the plugin, where nothing tells.
    var commitsEdits: Bool? { OptionalMethod.exists("tableView(_:commit:forRowAt:)", in: self) }
    var movesRows: Bool { OptionalMethod.exists("tableView(_:moveRowAt:to:)", in: self) == true }

    public func sectionIndexTitles(for tableView: UITableView) -> [String]? {
        OptionalMethod.ask(self, tableView, otherwise: nil)
    }

    public func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int) -> Int {
        OptionalMethod.ask(self, tableView, title, index, otherwise: index)
    }
}

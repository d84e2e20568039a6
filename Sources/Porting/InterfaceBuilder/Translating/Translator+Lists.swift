import FingertipDescription

extension Translator {
    func tableContents(of table: Element) -> [String] {
        var lines = ["tableHeaderView", "tableFooterView"].flatMap {
            assign($0, object(table.child(key: $0), ofKind: "view"))
        }
        lines += table.list("prototypes").compactMap { prototype($0, ofKind: "tableViewCell", arguments: "") }
        guard table["dataMode"] == "static" else { return lines }

        for section in table.list("sections") {
            let titles = ["headerTitle", "footerTitle"].map { key in
                section.string(key).map { localized($0.literal, key: key, of: section) } ?? "nil"
            }
            lines.append("nib.addStaticSection(header: \(titles[0]), footer: \(titles[1]))")
            for cell in section.list("cells") {
                guard let code = object(cell, ofKind: "tableViewCell") else { continue }
                lines.append("nib.addStaticRow(\(code), height: \(cell.number("rowHeight").map { "\($0)" } ?? "nil"))")
            }
        }
        return lines
    }

    func collectionContents(of collection: Element) -> [String] {
        let extras = ["sectionHeaderView": "Header", "sectionFooterView": "Footer"].sorted(by: <).compactMap {
            key, kind in
            collection.child(key: key).flatMap {
                prototype(
                    $0, ofKind: "collectionReusableView",
                    arguments: ", kind: UICollectionView.elementKindSection\(kind)")
            }
        }
        return collection.list("cells").compactMap {
            prototype($0, ofKind: "collectionViewCell", arguments: ", kind: nil")
        } + extras
    }

    /// The labels and the picture of a standard style are the cell's own, though the file lists them as subviews.
    func cellContents(of cell: Element) -> [String] {
        var lines = cell["reuseIdentifier"].map { ["nib.setReuseIdentifier(\($0.literal), of: object)"] } ?? []
        for (property, kind) in Element.standardCellParts {
            let part = cell.child(key: "contentView")?.list("subviews").first { $0.id == cell[property] }
            lines += adopt(part, ofKind: kind, existing: "object.\(property)")
        }
        return lines + contentView(of: cell)
    }

    private func prototype(_ element: Element, ofKind kind: String, arguments: String) -> String? {
        guard let identifier = element["reuseIdentifier"], let code = object(element, ofKind: kind) else { return nil }
        return
            "nib.register(\(addPart(for: element, objects: [code])), as: \(identifier.literal)\(arguments), in: object)"
    }
}

extension Element {
    static let standardCellParts: KeyValuePairs = [
        "textLabel": "label", "detailTextLabel": "label", "imageView": "imageView",
    ]

    var isStandardCellPart: Bool {
        guard let cell = parent?.parent?.parent, cell.name == "tableViewCell" else { return false }
        return Self.standardCellParts.contains { cell[$0.key] == id }
    }
}

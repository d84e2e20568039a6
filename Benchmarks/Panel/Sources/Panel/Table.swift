import UIKit

/// Self-sizing rows of constrained views, as most apps have them.
final class Row: UITableViewCell {
    let name = label("", .zero, size: 26)

    override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        backgroundColor = UIColor(white: 0.2, alpha: 1)
        let picture = UIImageView(image: thumbnail)
        let lines = UIStackView(arrangedSubviews: [
            name, label("Two shots of espresso with steamed milk and a thin layer of foam", .zero, size: 20),
        ])
        lines.axis = .vertical
        let row = UIStackView(arrangedSubviews: [picture, lines])
        row.spacing = 16
        row.translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(row)
        NSLayoutConstraint.activate([
            picture.widthAnchor.constraint(equalToConstant: 72), picture.heightAnchor.constraint(equalToConstant: 72),
            row.leadingAnchor.constraint(equalTo: contentView.leadingAnchor, constant: 16),
            row.trailingAnchor.constraint(equalTo: contentView.trailingAnchor, constant: -16),
            row.topAnchor.constraint(equalTo: contentView.topAnchor, constant: 12),
            row.bottomAnchor.constraint(equalTo: contentView.bottomAnchor, constant: -12),
        ])
    }

    required init?(coder: NSCoder) { fatalError() }
}

final class Table: UITableViewController {
    override func viewDidLoad() { tableView.register(Row.self, forCellReuseIdentifier: "row") }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 1000 }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let row = tableView.dequeueReusableCell(withIdentifier: "row", for: indexPath) as! Row
        row.name.text = "Flat white number \(indexPath.row)"
        return row
    }
}

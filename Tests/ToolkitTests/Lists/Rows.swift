import FingertipTestSupport
import UIKit

/// A table of words, whose delegate notes what it hears.
final class Rows: UITableViewController {
    var words: [[String]] = []
    var heard: [String] = []
    var cellCount = 0
    var hasTitles = false
    var footer: String?
    var height: (String) -> CGFloat = { _ in 50 }

    convenience init(_ counts: Int..., style: UITableView.Style = .plain) {
        self.init(style: style)
        words = counts.enumerated().map { section, count in (0..<count).map { "\(section).\($0)" } }
    }

    /// What is in sight, from the top down.
    var shown: [String] {
        tableView.visibleCells.sorted { $0.frame.minY < $1.frame.minY }.compactMap(\.textLabel?.text)
    }

    override func numberOfSections(in tableView: UITableView) -> Int { words.count }
    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        words[section].count
    }
    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        hasTitles ? "Section \(section)" : nil
    }
    override func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { footer }
    override func tableView(_ tableView: UITableView, heightForRowAt path: IndexPath) -> CGFloat {
        height(words[path.section][path.row])
    }
    override func tableView(_ tableView: UITableView, didSelectRowAt path: IndexPath) {
        heard.append("select \(path.row)")
    }
    override func tableView(_ tableView: UITableView, didDeselectRowAt path: IndexPath) {
        heard.append("deselect \(path.row)")
    }
    override func tableView(_ tableView: UITableView, canEditRowAt path: IndexPath) -> Bool { true }
    override func tableView(_ tableView: UITableView, canMoveRowAt path: IndexPath) -> Bool { true }

    override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let reused = tableView.dequeueReusableCell(withIdentifier: "word")
        if reused == nil { cellCount += 1 }
        let cell = reused ?? UITableViewCell(style: .default, reuseIdentifier: "word")
        cell.textLabel?.text = words[path.section][path.row]
        return cell
    }

    override func tableView(
        _ tableView: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt path: IndexPath
    ) {
        words[path.section].remove(at: path.row)
        tableView.deleteRows(at: [path], with: .automatic)
    }

    override func tableView(_ tableView: UITableView, moveRowAt source: IndexPath, to destination: IndexPath) {
        words[destination.section].insert(words[source.section].remove(at: source.row), at: destination.row)
    }
}

/// A collection of numbers.
final class Tiles: UICollectionViewController {
    var numbers: [[Int]] = []
    var heard: [String] = []

    convenience init(_ counts: Int..., layout: UICollectionViewLayout) {
        self.init(collectionViewLayout: layout)
        numbers = counts.map { Array(0..<$0) }
    }

    override func viewDidLoad() {
        collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "tile")
    }
    override func numberOfSections(in collectionView: UICollectionView) -> Int { numbers.count }
    override func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        numbers[section].count
    }
    override func collectionView(_ collectionView: UICollectionView, didSelectItemAt path: IndexPath) {
        heard.append("select \(path.item)")
    }
    override func collectionView(_ collectionView: UICollectionView, canMoveItemAt path: IndexPath) -> Bool { true }

    override func collectionView(_ collectionView: UICollectionView, cellForItemAt path: IndexPath)
        -> UICollectionViewCell
    {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "tile", for: path)
        cell.tag = numbers[path.section][path.item]
        return cell
    }

    override func collectionView(
        _ collectionView: UICollectionView, moveItemAt source: IndexPath, to destination: IndexPath
    ) {
        numbers[destination.section].insert(numbers[source.section].remove(at: source.item), at: destination.item)
    }
}

@MainActor func flow(_ width: CGFloat, _ height: CGFloat, spacing: CGFloat = 0) -> UICollectionViewFlowLayout {
    let layout = UICollectionViewFlowLayout()
    layout.itemSize = CGSize(width: width, height: height)
    layout.minimumLineSpacing = spacing
    layout.minimumInteritemSpacing = spacing
    return layout
}

func path(_ item: Int, in section: Int = 0) -> IndexPath { IndexPath(item: item, section: section) }

let phone = CGSize(width: 400, height: 300)

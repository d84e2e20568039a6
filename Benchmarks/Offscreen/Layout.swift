import FingertipTesting
import UIKit

private let fullHD = CGSize(width: 1920, height: 1080)

/// The medians of nine rounds. Sizes take turns, so that a slow spell of the machine falls on all of them.
private func takingTurns(at sizes: [Int], _ measure: (Int) -> Figures) -> Figures {
    let rounds = (0..<9).map { _ in sizes.flatMap(measure) }
    return rounds[0].indices.map { row in (rounds[0][row].name, rounds.map { $0[row].value }.quantile(0.5)) }
}

private final class Rows: UITableViewController {
    var count = 0

    override func viewDidLoad() { tableView.register(UITableViewCell.self, forCellReuseIdentifier: "row") }

    override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { count }

    override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let cell = table.dequeueReusableCell(withIdentifier: "row", for: path)
        cell.textLabel?.text = "Row \(path.row)"
        return cell
    }
}

/// A table of rows that size themselves: its first picture, and a frame of scrolling in its middle.
@MainActor func longTables() -> Figures {
    takingTurns(at: [100, 100_000]) { count in
        let rows = Rows(style: .plain)
        rows.count = count
        var screen: TestScreen?
        let opening = milliseconds {
            screen = TestScreen(root: rows, size: fullHD)
            _ = screen?.drawPixels()
        }
        rows.tableView.scrollToRow(at: IndexPath(row: count / 2, section: 0), at: .top, animated: false)
        let scrolling = median(of: 50) { _ in
            rows.tableView.contentOffset.y += 22
            _ = screen?.drawPixels()
        }
        return [
            ("a table of \(count) rows: open (ms)", opening),
            ("a table of \(count) rows: a frame of scrolling (ms)", scrolling / 1000),
        ]
    }
}

private final class Tiles: UICollectionViewController {
    var count = 0

    override func viewDidLoad() {
        collectionView.register(UICollectionViewListCell.self, forCellWithReuseIdentifier: "tile")
    }

    override func collectionView(_ collection: UICollectionView, numberOfItemsInSection section: Int) -> Int { count }

    override func collectionView(_ collection: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell
    {
        let cell = collection.dequeueReusableCell(withReuseIdentifier: "tile", for: path)
        var content = UIListContentConfiguration.cell()
        content.text = "Tile \(path.item)"
        cell.contentConfiguration = content
        return cell
    }
}

/// The same for a compositional layout of two columns, whose cells size themselves.
@MainActor func longCollections() -> Figures {
    takingTurns(at: [100, 100_000]) { count in
        let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .estimated(44))
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size, subitem: .init(layoutSize: size), count: 2))
        let tiles = Tiles(collectionViewLayout: UICollectionViewCompositionalLayout(section: section))
        tiles.count = count
        var screen: TestScreen?
        let opening = milliseconds {
            screen = TestScreen(root: tiles, size: fullHD)
            _ = screen?.drawPixels()
        }
        tiles.collectionView.scrollToItem(at: IndexPath(item: count / 10, section: 0), at: .top, animated: false)
        let scrolling = median(of: 50) { _ in
            tiles.collectionView.contentOffset.y += 22
            _ = screen?.drawPixels()
        }
        return [
            ("a compositional layout of \(count) items: open (ms)", opening),
            ("a compositional layout of \(count) items: a frame of scrolling (ms)", scrolling / 1000),
        ]
    }
}
/// Views in rows of 25, each tied to the one before it and each row to the one above.
@MainActor private func fillGrid(_ grid: UIView, count: Int) -> [NSLayoutConstraint] {
    var views: [UIView] = []
    var widths: [NSLayoutConstraint] = []
    for index in 0..<count {
        let view = UIView()
        view.translatesAutoresizingMaskIntoConstraints = false
        grid.addSubview(view)
        let before = index.isMultiple(of: 25) ? nil : views.last
        let above = index < 25 ? grid.topAnchor : views[index - 25].bottomAnchor
        let width = view.widthAnchor.constraint(equalToConstant: 20)
        NSLayoutConstraint.activate([
            width, view.heightAnchor.constraint(equalToConstant: 20),
            view.leadingAnchor.constraint(equalTo: before?.trailingAnchor ?? grid.leadingAnchor, constant: 4),
            view.topAnchor.constraint(equalTo: before?.topAnchor ?? above, constant: before == nil ? 4 : 0),
        ])
        views.append(view)
        widths.append(width)
    }
    return widths
}

/// From making the views to their frames, and from changing a width to the new frames of its row.
@MainActor func constraints() -> Figures {
    takingTurns(at: [100, 1000, 10_000]) { count in
        let screen = TestScreen(view: UIView(), size: fullHD)
        var widths: [NSLayoutConstraint] = []
        let first = milliseconds {
            widths = fillGrid(screen.window, count: count)
            screen.window.layoutIfNeeded()
        }
        let change = median(of: 100) {
            widths[$0 * 37 % count].constant += 1
            screen.window.layoutIfNeeded()
        }
        return [
            ("\(count) constrained views: first layout (ms)", first),
            ("\(count) constrained views: change one constraint (µs)", change),
        ]
    }
}

/// The first layout of a square of buttons in equal stacks.
@MainActor func equalStacks() -> Figures {
    func stack(_ axis: NSLayoutConstraint.Axis, of views: [UIView]) -> UIView {
        let stack = UIStackView(arrangedSubviews: views)
        stack.axis = axis
        stack.distribution = .fillEqually
        return stack
    }
    func button(_ number: Int) -> UIView {
        let button = UIButton(type: .system)
        button.setTitle("\(number)", for: .normal)
        return button
    }
    return takingTurns(at: [10, 30]) { side in
        let screen = TestScreen(view: UIView(), size: fullHD)
        let time = milliseconds {
            let rows = (0..<side).map { row in stack(.horizontal, of: (0..<side).map { button(row * side + $0) }) }
            let grid = stack(.vertical, of: rows)
            grid.translatesAutoresizingMaskIntoConstraints = false
            screen.window.addSubview(grid)
            NSLayoutConstraint.activate([
                grid.leadingAnchor.constraint(equalTo: screen.window.leadingAnchor),
                grid.trailingAnchor.constraint(equalTo: screen.window.trailingAnchor),
                grid.topAnchor.constraint(equalTo: screen.window.topAnchor),
                grid.bottomAnchor.constraint(equalTo: screen.window.bottomAnchor),
            ])
            screen.window.layoutIfNeeded()
        }
        return [("\(side * side) buttons in equal stacks (ms)", time)]
    }
}

import FingertipTestSupport
import Testing
import UIKit

/// A list of words, with a diffable data source.
@MainActor final class WordList {
    let view: UICollectionView
    let screen: TestScreen
    var source: UICollectionViewDiffableDataSource<Int, String>!

    init(
        _ words: [String], _ list: UICollectionLayoutListConfiguration = .init(appearance: .plain),
        fill: @escaping (UICollectionViewListCell, String) -> Void = { _, _ in }
    ) {
        view = UICollectionView(
            frame: rect(0, 0, 400, 300), collectionViewLayout: UICollectionViewCompositionalLayout.list(using: list))
        screen = TestScreen(view)
        let row = UICollectionView.CellRegistration<UICollectionViewListCell, String> { cell, _, word in
            var content = cell.defaultContentConfiguration()
            content.text = word
            cell.contentConfiguration = content
            cell.accessibilityIdentifier = word
            fill(cell, word)
        }
        source = .init(collectionView: view) { $0.dequeueConfiguredReusableCell(using: row, for: $1, item: $2) }
        var tree = NSDiffableDataSourceSectionSnapshot<String>()
        tree.append(words)
        source.apply(tree, to: 0, animatingDifferences: false)
    }

    var shown: [String] {
        screen.settle()
        return view.visibleCells.compactMap(\.accessibilityIdentifier)
    }

    func cell(_ word: String) -> UICollectionViewListCell? {
        screen.view(identifiedBy: word) as? UICollectionViewListCell
    }

    func middle(_ word: String) -> CGPoint { cell(word).map { $0.convert($0.bounds.middle, to: nil) } ?? .zero }
}
@MainActor @Suite struct ListCellTests {
    @Test func anInsetGroupedRowIsWhiteOnGreyAndGreyWhenSelected() {
        let list = WordList(["Tea", "Cake"], .init(appearance: .insetGrouped))
        let place = list.middle("Cake")
        #expect(list.screen.color(at: place).cgColor.isNear(.white))
        #expect(list.cell("Tea")?.frame == rect(20, 18, 360, 51))
        #expect(
            list.screen.color(at: point(5, 290))
                == UIColor.systemGroupedBackground.resolvedColor(with: list.view.traitCollection))
        list.screen.tap(at: place)
        #expect(list.screen.color(at: place).cgColor.isNear(.systemGray4))
        #expect(list.cell("Cake")?.configurationState.isSelected == true)
        list.screen.userInterfaceStyle = .dark
        #expect(list.screen.color(at: list.middle("Tea")).cgColor.isNear(UIColor(rgb: 0x1c1c1e)))
    }

    @Test func aHandlerGivesACellItsBackgroundForEachState() {
        let list = WordList(["Tea"]) { cell, _ in
            cell.configurationUpdateHandler = { cell, state in
                var background = UIBackgroundConfiguration.clear()
                background.backgroundColor = state.isHighlighted ? .red : .blue
                background.backgroundInsets = NSDirectionalEdgeInsets(top: 0, leading: 100, bottom: 11, trailing: 0)
                background.strokeColor = .green
                background.strokeWidth = 2
                cell.backgroundConfiguration = background
            }
        }
        #expect(list.screen.box(of: .green) == rect(100, 0, 300, 40))
        #expect(list.screen.box(of: .blue) == rect(102, 2, 296, 36))
        _ = list.screen.touch(at: point(200, 20))
        list.screen.wait(0.3)
        #expect(list.screen.box(of: .red) == rect(102, 2, 296, 36))
    }

    @Test func accessoriesLieInOrderAndTheEditingOnesWait() {
        var heard: [String] = []
        let star = UIView(rect(0, 0, 20, 20), color: .red)
        let list = WordList(["Tea"]) { cell, _ in
            cell.accessories = [
                .disclosureIndicator(), .detail { heard.append("detail") }, .label(text: "3"), .checkmark(),
                .insert { heard.append("insert") }, .multiselect(),
                .customView(configuration: .init(customView: star, placement: .leading(), maintainsFixedSize: true)),
            ]
        }
        #expect(list.screen.box(of: .red).minX == 18)
        #expect(list.screen.frame(of: "3").maxX < list.screen.frame(of: "info circle").midX)
        list.screen.tap("info circle")
        list.view.isEditing = true
        list.screen.settle()
        list.screen.tap("plus circle fill")
        #expect(heard == ["detail", "insert"])
        #expect(list.screen.box(of: .red).minX > 70)
    }

    @Test func aSwipeAndTheDeleteButtonUncoverTheActions() {
        var configuration = UICollectionLayoutListConfiguration(appearance: .grouped)
        var deleted: [IndexPath] = []
        configuration.trailingSwipeActionsConfigurationProvider = { path in
            UISwipeActionsConfiguration(actions: [
                UIContextualAction(style: .destructive, title: "Bin") { _, _, done in
                    deleted.append(path)
                    done(true)
                }
            ])
        }
        let list = WordList(["Tea", "Cake"], configuration) { cell, _ in cell.accessories = [.delete()] }
        list.screen.slide(from: list.middle("Cake"), to: list.middle("Cake") - point(100, 0))
        #expect(list.cell("Cake")?.configurationState.isSwiped == true)
        list.screen.tap("Bin")
        list.view.isEditing = true
        list.screen.settle()
        list.screen.tap(at: point(26, list.middle("Tea").y))
        list.screen.settle()
        list.screen.tap("Bin")
        #expect(deleted == [path(1), path(0)])
    }

    @Test func aGripReorders() {
        let list = WordList(["Tea", "Cake", "Jam"]) { cell, _ in cell.accessories = [.reorder(displayed: .always)] }
        list.source.reorderingHandlers.canReorderItem = { _ in true }
        list.screen.slide(from: point(372, 25), to: point(372, 130))
        #expect(list.shown == ["Cake", "Jam", "Tea"])
        #expect(list.source.snapshot(for: 0).items == ["Cake", "Jam", "Tea"])
    }

    @Test func aTapOpensAPopUpMenu() {
        var chosen = ""
        let menu = UIMenu(children: ["Small", "Large"].map { UIAction(title: $0) { chosen = $0.title } })
        let list = WordList(["Size"]) { cell, _ in cell.accessories = [.popUpMenu(menu)] }
        list.screen.tap(at: list.middle("Size"))
        list.screen.settle()
        list.screen.tap("Large")
        #expect(chosen == "Large")
    }

    @Test func anOutlineOpensAndCloses() {
        let list = WordList([], .init(appearance: .sidebar)) { cell, word in
            cell.accessories = word == "Drinks" ? [.outlineDisclosure(options: .init(style: .header))] : []
        }
        var tree = NSDiffableDataSourceSectionSnapshot<String>()
        tree.append(["Drinks", "Jam"])
        tree.append(["Tea", "Milk"], to: "Drinks")
        list.source.apply(tree, to: 0)
        var heard: [String] = []
        list.source.sectionSnapshotHandlers.willExpandItem = { heard.append($0) }
        #expect(list.shown == ["Drinks", "Jam"])
        list.screen.tap(at: list.middle("Drinks"))
        #expect(list.shown == ["Drinks", "Tea", "Milk", "Jam"])
        #expect(list.cell("Tea")?.indentationLevel == 1)
        #expect(heard == ["Drinks"])
        list.screen.tap(at: list.middle("Drinks"))
        #expect(list.shown == ["Drinks", "Jam"])
        #expect(list.view.indexPathsForSelectedItems == [])
    }

    @Test func aSectionSnapshotIsATree() {
        var tree = NSDiffableDataSourceSectionSnapshot<Int>()
        tree.append([1, 2])
        tree.append([11, 12], to: 1)
        tree.append([121], to: 12)
        tree.insert([10], before: 11)
        tree.expand([12])
        #expect(tree.items == [1, 10, 11, 12, 121, 2])
        #expect(tree.visibleItems == [1, 2])
        #expect(tree.level(of: 121) == 2)
        #expect(!tree.isVisible(121))
        #expect(tree.index(of: 2) == 5)
        let branch = tree.snapshot(of: 12, includingParent: true)
        tree.delete([12])
        tree.insert(branch, after: 2)
        #expect(tree.visibleItems == [1, 2, 12, 121])
        #expect(tree.expandedItems == [12])
        tree.replace(childrenOf: 1, using: .init())
        tree.append([2, 3], to: 99)
        #expect(tree.visualDescription() == "1\n2\n12\n  121")
    }

    @Test func headersFootersAndSeparatorsFollowTheConfiguration() {
        var configuration = UICollectionLayoutListConfiguration(appearance: .grouped)
        configuration.headerMode = .firstItemInSection
        configuration.itemSeparatorHandler = { path, lines in
            var lines = lines
            lines.color = path.item == 1 ? .red : .clear
            lines.topSeparatorVisibility = .hidden
            return lines
        }
        let list = WordList(["Menu", "Tea", "Cake"], configuration)
        #expect(list.screen.labels.first == "MENU")
        #expect(list.screen.box(of: .red) == rect(16, (list.cell("Tea")?.frame.maxY ?? 0) - 1, 384, 1))
    }

    @Test func rowsGrowWithTheTextSize() {
        let list = WordList(["Tea"])
        list.screen.contentSizeCategory = .accessibilityLarge
        list.screen.wait(0.1)
        #expect(list.cell("Tea")?.frame.height == 70)
    }

    @Test(
        arguments: [
            UIListContentConfiguration.sidebarHeader, UIListContentConfiguration.prominentInsetGroupedHeader,
            UIListContentConfiguration.extraProminentInsetGroupedHeader,
        ] as [@Sendable () -> UIListContentConfiguration])
    func prominentHeadersAreLargerThanRows(make: @Sendable () -> UIListContentConfiguration) {
        #expect(
            make().textProperties.font.pointSize
                > UIListContentConfiguration.accompaniedSidebarSubtitleCell().textProperties.font.pointSize)
    }

    @Test func aContentViewHasGuidesAroundItsParts() {
        var content = UIListContentConfiguration.cell()
        content.attributedText = NSAttributedString(string: "Tea")
        content.image = .solid(.red, 30, 30)
        let view = UIListContentView(configuration: content)
        view.frame = rect(0, 0, 400, 60)
        let guides = [view.imageLayoutGuide, view.textLayoutGuide, view.secondaryTextLayoutGuide]
        TestScreen(view).wait(0.1)
        #expect(guides.map { $0?.layoutFrame.minX } == [16, 62, nil])
    }
}

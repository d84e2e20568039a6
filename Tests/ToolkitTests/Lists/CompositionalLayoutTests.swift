import FingertipTestSupport
import Testing
import UIKit

@MainActor private func size(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension)
    -> NSCollectionLayoutSize
{ .init(widthDimension: width, heightDimension: height) }
@MainActor private func item(
    _ width: NSCollectionLayoutDimension = .fractionalWidth(1),
    _ height: NSCollectionLayoutDimension = .fractionalHeight(1)
) -> NSCollectionLayoutItem { .init(layoutSize: size(width, height)) }

/// A collection whose cells and headers would like to be as large as a closure says.
@MainActor private final class Shelf: UICollectionViewDataSource {
    final class Sized: UICollectionViewCell {
        var wanted = CGSize.zero

        override func sizeThatFits(_ size: CGSize) -> CGSize { wanted }

        override func systemLayoutSizeFitting(
            _ size: CGSize, withHorizontalFittingPriority _: UILayoutPriority,
            verticalFittingPriority _: UILayoutPriority
        ) -> CGSize { wanted }
    }
    var counts: [Int]
    var wanted: (IndexPath) -> CGSize = { _ in CGSize(width: 400, height: 70) }
    let view: UICollectionView
    let screen: TestScreen

    init(
        _ section: NSCollectionLayoutSection, counts: [Int],
        configuration: UICollectionViewCompositionalLayoutConfiguration = .init()
    ) {
        self.counts = counts
        view = UICollectionView(
            frame: rect(0, 0, 400, 300),
            collectionViewLayout: UICollectionViewCompositionalLayout(section: section, configuration: configuration))
        view.register(Sized.self, forCellWithReuseIdentifier: "cell")
        for kind in ["head", "foot", "badge"] {
            view.register(Sized.self, forSupplementaryViewOfKind: kind, withReuseIdentifier: "part")
        }
        screen = TestScreen(view)
        view.dataSource = self
    }

    func frame(_ item: Int, in section: Int = 0) -> CGRect? {
        screen.wait(0)
        return view.cellForItem(at: path(item, in: section)).map { $0.convert($0.bounds, to: nil) }
    }

    func frames(of kind: String) -> [CGRect] {
        screen.wait(0)
        return view.visibleSupplementaryViews(ofKind: kind).map { $0.convert($0.bounds, to: nil) }
    }

    func numberOfSections(in collectionView: UICollectionView) -> Int { counts.count }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        counts[section]
    }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        let cell = collectionView.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
        (cell as? Sized)?.wanted = wanted(path)
        return cell
    }

    func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
    ) -> UICollectionReusableView {
        let part = collectionView.dequeueReusableSupplementaryView(ofKind: kind, withReuseIdentifier: "part", for: path)
        (part as? Sized)?.wanted = CGSize(width: 400, height: 30)
        return part
    }
}
@MainActor @Suite struct CompositionalLayoutTests {
    private func rows(_ height: NSCollectionLayoutDimension) -> NSCollectionLayoutSection {
        NSCollectionLayoutSection(
            group: .horizontal(
                layoutSize: size(.fractionalWidth(1), height), subitems: [item(.fractionalWidth(1), height)]))
    }

    @Test func fractionsShareWhatTheGapsLeave() {
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.fractionalWidth(1), .absolute(50)), subitems: [item(.fractionalWidth(0.5))])
        group.interItemSpacing = .fixed(10)
        let section = NSCollectionLayoutSection(group: group)
        section.interGroupSpacing = 5
        section.contentInsets = NSDirectionalEdgeInsets(top: 20, leading: 15, bottom: 20, trailing: 15)
        let shelf = Shelf(section, counts: [3])
        #expect(shelf.frame(1) == rect(205, 20, 180, 50))
        #expect(shelf.frame(2) == rect(15, 75, 180, 50))
        #expect(shelf.view.contentSize.height == 145)
        shelf.screen.layoutDirection = .rightToLeft
        #expect(shelf.frame(2) == rect(205, 75, 180, 50))
    }

    @Test func groupsNest() {
        let column = NSCollectionLayoutGroup.vertical(
            layoutSize: size(.fractionalWidth(0.25), .fractionalHeight(1)), subitem: item(), count: 2)
        let large = item(.fractionalWidth(0.75))
        large.contentInsets = NSDirectionalEdgeInsets(top: 2, leading: 2, bottom: 2, trailing: 2)
        let shelf = Shelf(
            .init(
                group: .horizontal(
                    layoutSize: size(.fractionalWidth(1), .fractionalHeight(0.4)), subitems: [large, column])),
            counts: [4])
        #expect(
            (0..<4).map { shelf.frame($0) } == [
                rect(2, 2, 296, 116), rect(300, 0, 100, 60), rect(300, 60, 100, 60), rect(2, 122, 296, 116),
            ])
    }

    @Test func flexibleGapsTakeWhatIsLeft() {
        let tile = item(.absolute(100), .absolute(20))
        tile.edgeSpacing = NSCollectionLayoutEdgeSpacing(
            leading: nil, top: .flexible(0), trailing: nil, bottom: .flexible(0))
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.fractionalWidth(1), .absolute(60)), repeatingSubitem: tile, count: 3)
        group.interItemSpacing = .flexible(1)
        #expect(Shelf(.init(group: group), counts: [3]).frame(1) == rect(150, 20, 100, 20))
    }

    @Test func aCustomGroupGivesItsOwnFrames() {
        let group = NSCollectionLayoutGroup.custom(layoutSize: size(.fractionalWidth(1), .absolute(80))) { room in
            [
                .init(frame: rect(0, 0, 30, 30)),
                .init(frame: rect(room.container.effectiveContentSize.width - 30, 50, 30, 30), zIndex: 1),
            ]
        }
        #expect(Shelf(.init(group: group), counts: [4]).frame(3) == rect(370, 130, 30, 30))
    }

    @Test func estimatedRowsTakeTheirOwnHeightsAndKeepThemThroughAnUpdate() {
        let shelf = Shelf(rows(.estimated(44)), counts: [100_000])
        shelf.wanted = { CGSize(width: 1, height: $0.item == 1 ? 100 : 60) }
        #expect(shelf.frame(2) == rect(0, 160, 400, 60))
        shelf.view.scrollToItem(at: path(90_000), at: .top, animated: false)
        #expect(shelf.frame(90_001) == rect(0, 60, 400, 60))
        #expect(shelf.view.visibleCells.count <= 6)
        shelf.counts[0] -= 1
        shelf.view.deleteItems(at: [path(5)])
        shelf.screen.settle()
        #expect(shelf.frame(90_000) == rect(0, 60, 400, 60))
    }

    @Test func tagsOfTheirOwnWidthsFillEachLine() {
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.fractionalWidth(1), .absolute(30)), subitems: [item(.estimated(50), .absolute(30))])
        let shelf = Shelf(.init(group: group), counts: [5])
        shelf.wanted = { CGSize(width: $0.item == 0 ? 250 : 120, height: 30) }
        #expect(shelf.frame(1) == rect(250, 0, 120, 30))
        #expect(shelf.frame(4) == rect(240, 30, 120, 30))
    }

    @Test func aHeaderSizesItselfAndStaysInSight() {
        let section = rows(.absolute(100))
        let header = NSCollectionLayoutBoundarySupplementaryItem(
            layoutSize: size(.fractionalWidth(1), .estimated(44)), elementKind: "head", alignment: .top)
        header.pinToVisibleBounds = true
        section.boundarySupplementaryItems = [
            header,
            .init(layoutSize: size(.absolute(100), .absolute(20)), elementKind: "foot", alignment: .bottomTrailing),
        ]
        let shelf = Shelf(section, counts: [2, 5])
        #expect(shelf.frame(0) == rect(0, 30, 400, 100))
        #expect(shelf.frames(of: "foot") == [rect(300, 230, 100, 20)])
        shelf.view.contentOffset.y = 100
        #expect(shelf.frames(of: "head") == [rect(0, 0, 400, 30), rect(0, 150, 400, 30)])
    }

    @Test func theWholeLayoutHasAHeaderAndMayRunAcross() {
        let configuration = UICollectionViewCompositionalLayoutConfiguration()
        configuration.scrollDirection = .horizontal
        configuration.interSectionSpacing = 10
        configuration.boundarySupplementaryItems = [
            .init(layoutSize: size(.absolute(40), .fractionalHeight(1)), elementKind: "head", alignment: .leading)
        ]
        let shelf = Shelf(
            .init(
                group: .vertical(
                    layoutSize: size(.absolute(100), .fractionalHeight(1)),
                    subitems: [item(.fractionalWidth(1), .absolute(150))])), counts: [2, 2],
            configuration: configuration)
        #expect(shelf.frames(of: "head") == [rect(0, 0, 40, 300)])
        #expect(shelf.frame(1, in: 1) == rect(150, 150, 100, 150))
    }

    @Test func badgesArePinnedToTheirItems() {
        let anchor = NSCollectionLayoutAnchor(edges: [.top, .trailing], fractionalOffset: point(0.5, -0.5))
        let badge = NSCollectionLayoutSupplementaryItem(
            layoutSize: size(.absolute(20), .absolute(20)), elementKind: "badge", containerAnchor: anchor)
        let tile = NSCollectionLayoutItem(layoutSize: size(.absolute(150), .absolute(100)), supplementaryItems: [badge])
        let shelf = Shelf(
            .init(group: .horizontal(layoutSize: size(.fractionalWidth(1), .absolute(100)), subitems: [tile])),
            counts: [3])
        #expect(shelf.frames(of: "badge") == [rect(140, -10, 20, 20), rect(290, -10, 20, 20), rect(140, 90, 20, 20)])
        #expect(
            shelf.view.layoutAttributesForSupplementaryElement(ofKind: "badge", at: path(2))?.center == point(150, 100))
    }

    @Test func aDecorationLiesBehindItsSection() {
        final class Red: UICollectionReusableView {
            override func didMoveToSuperview() { backgroundColor = .red }
        }
        let section = rows(.absolute(50))
        section.decorationItems = [.background(elementKind: "red")]
        let shelf = Shelf(section, counts: [2])
        shelf.view.collectionViewLayout.register(Red.self, forDecorationViewOfKind: "red")
        #expect(shelf.screen.box(of: .red) == rect(0, 0, 400, 100))
        shelf.screen.tap(at: point(50, 70))
        #expect(shelf.view.indexPathsForSelectedItems == [path(1)])
    }

    @Test(arguments: [
        (UICollectionLayoutSectionOrthogonalScrollingBehavior.groupPaging, 0.0), (.groupPagingCentered, 50),
        (.continuousGroupLeadingBoundary, 0),
    ])
    func aSectionScrollsAcrossAndRestsOnAGroup(
        behavior: UICollectionLayoutSectionOrthogonalScrollingBehavior, rest: CGFloat
    ) {
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size(.absolute(300), .absolute(100)), subitems: [item()]))
        section.orthogonalScrollingBehavior = behavior
        let shelf = Shelf(section, counts: Array(repeating: 50, count: 9))
        shelf.screen.slide(from: point(350, 150), to: point(130, 150))
        #expect(shelf.frame(1, in: 1) == rect(rest, 100, 300, 100))
        #expect(shelf.frame(0, in: 0)?.minX == rest)
        shelf.screen.tap(at: point(200, 150))
        #expect(shelf.view.indexPathsForSelectedItems == [path(1, in: 1)])
        shelf.screen.slide(from: point(200, 290), to: point(200, 10))
        #expect(shelf.frame(1, in: 1) == nil)
        shelf.view.contentOffset.y = 0
        #expect(shelf.frame(1, in: 1) == rect(rest, 100, 300, 100))
    }

    @Test func twoFingersScrollTwoSectionsAndTheHandlerChangesWhatIsSeen() {
        let section = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size(.absolute(100), .absolute(100)), subitems: [item()]))
        section.orthogonalScrollingBehavior = .continuous
        section.visibleItemsInvalidationHandler = { items, offset, _ in
            for item in items { item.alpha = offset.x > 0 ? 0.5 : 1 }
        }
        let shelf = Shelf(section, counts: [50, 50, 50])
        let fingers = [shelf.screen.touch(at: point(350, 50)), shelf.screen.touch(at: point(350, 150))]
        fingers[0].move(to: point(240, 50), over: 0.2)
        fingers[1].move(to: point(140, 150), over: 0.2)
        #expect((0..<3).map { shelf.frame(2, in: $0)?.minX.rounded() } == [100, 0, 200])
        #expect((0..<3).map { shelf.view.cellForItem(at: path(2, in: $0))?.alpha } == [0.5, 0.5, 1])
        shelf.view.scrollToItem(at: path(30, in: 2), at: .left, animated: false)
        #expect(shelf.frame(30, in: 2)?.minX == 0)
    }

    @Test func sizesOfNothingDoNotHang() {
        let group = NSCollectionLayoutGroup.horizontal(
            layoutSize: size(.fractionalWidth(1), .absolute(.nan)), subitems: [item(.absolute(-4), .absolute(0))])
        #expect(Shelf(.init(group: group), counts: [5]).frame(9) == nil)
        #expect(
            Shelf(.init(group: .horizontal(layoutSize: size(.absolute(9), .absolute(9)), subitems: [])), counts: [5])
                .frame(0) == nil)
    }
}

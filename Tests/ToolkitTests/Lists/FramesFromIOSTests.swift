import FingertipTestSupport
import Testing
import UIKit

/// Scenes with the frames that iOS gave them at scale 2, as the project Vercantez/openuikit recorded them.
@MainActor @Suite struct FramesFromIOSTests {
    func show(_ controller: UIViewController = UIViewController(), _ width: CGFloat, _ height: CGFloat) -> TestScreen {
        TestScreen(root: controller, size: CGSize(width: width, height: height), scale: 2)
    }

    func expect(_ frames: [CGRect?], near expected: [CGRect], sourceLocation: SourceLocation = #_sourceLocation) {
        #expect(frames.count == expected.count, sourceLocation: sourceLocation)
        for (frame, expected) in zip(frames.map { $0 ?? .null }, expected) {
            let errors = [
                frame.minX - expected.minX, frame.minY - expected.minY, frame.width - expected.width,
                frame.height - expected.height,
            ]
            #expect(errors.allSatisfy { abs($0) <= 0.5 }, "\(frame) is not \(expected)", sourceLocation: sourceLocation)
        }
    }

    func frames(of tiles: Tiles, _ paths: [IndexPath]) -> [CGRect?] {
        paths.map { tiles.collectionView.cellForItem(at: $0)?.frame }
    }

    func frames(of tiles: Tiles, kind: String, sections: [Int]) -> [CGRect?] {
        sections.map { tiles.collectionView.supplementaryView(forElementKind: kind, at: path(0, in: $0))?.frame }
    }

    @Test func constraintsEdgePins() {
        let screen = show(UIViewController(), 320, 240)
        let views = (0..<3).map { _ in screen.root.constrained() }
        constrain(
            views[0], views[1], views[2], by: "|-16-[a]-16-|", "V:|-16-[a(44)]-12-[c]-16-|",
            "|-16-[b(120)]-12-[c]-16-|", "V:[b(32)]-16-|")
        screen.wait(0)
        expect(views.map(\.frame), near: [rect(16, 16, 288, 44), rect(16, 192, 120, 32), rect(148, 72, 156, 152)])
    }

    @Test func constraintsChain() {
        let screen = show(UIViewController(), 320, 240)
        let views = (0..<5).map { _ in screen.root.constrained() }
        constrain(
            views[0], views[1], views[2], views[3], views[4], by: "|-12-[a]-8-[b(a)]-8-[c(a)]-12-|",
            "|-12-[d]-10-[e]-12-|", options: [.alignAllTop, .alignAllBottom])
        constrain(views[0], views[3], by: "V:|-20-[a(60)]-24-[b(48)]")
        views[4].widthAnchor.constraint(equalTo: views[3].widthAnchor, multiplier: 2).isActive = true
        screen.wait(0)
        expect(
            views.map(\.frame),
            near: [
                rect(12, 20, 93.5, 60), rect(113, 20, 93.5, 60), rect(215, 20, 93.5, 60), rect(12, 104, 95.5, 48),
                rect(117, 104, 190.5, 48),
            ])
    }

    @Test func constraintsMargins() {
        let controller = UIViewController()
        controller.additionalSafeAreaInsets = UIEdgeInsets(top: 59, left: 16, bottom: 34, right: 20)
        let screen = show(controller, 320, 480)
        let panel = UIView(frame: rect(0, 30, 320, 300))
        screen.root.addSubview(panel)
        let views = (0..<4).map { _ in panel.constrained() }
        constrain(
            views[0], views[1], views[2], views[3], by: "|-[a(60)]", "V:|-[a(40)]-60-[d(24)]", "[b(60)]-|",
            "V:[b(40)]-|", "[c(80)]", "V:[c(30)]", "|-[d]-|")
        views[2].centerXAnchor.constraint(equalTo: panel.layoutMarginsGuide.centerXAnchor).isActive = true
        views[2].centerYAnchor.constraint(equalTo: panel.layoutMarginsGuide.centerYAnchor).isActive = true
        screen.wait(0)
        expect(
            views.map(\.frame),
            near: [rect(24, 37, 60, 40), rect(232, 252, 60, 40), rect(118, 150, 80, 30), rect(24, 137, 268, 24)])
    }

    @Test func collectionFlowGrid() {
        let layout = flow(100, 100, spacing: 12)
        layout.sectionInset = UIEdgeInsets(top: 16, left: 16, bottom: 16, right: 16)
        let tiles = Tiles(8, layout: layout)
        withExtendedLifetime(show(tiles, 375, 400)) {
            expect(
                frames(of: tiles, (0..<8).map { path($0) }),
                near: (0..<8).map { rect([16, 137.5, 259][$0 % 3], [16, 128, 240][$0 / 3], 100, 100) })
        }
    }

    @Test func collectionFlowSections() {
        let layout = flow(80, 64, spacing: 10)
        layout.sectionInset = UIEdgeInsets(top: 6, left: 16, bottom: 12, right: 16)
        layout.headerReferenceSize.height = 30
        layout.footerReferenceSize.height = 24
        let tiles = Tiles(3, 0, 5, layout: layout)
        withExtendedLifetime(show(tiles, 375, 480)) {
            let paths = (0..<3).map { path($0) } + (0..<5).map { path($0, in: 2) }
            expect(
                frames(of: tiles, paths),
                near: (0..<8).map { rect([16, 147.5, 279][$0 % 3], [36, 244, 318][$0 / 3], 80, 64) })
            expect(
                frames(of: tiles, kind: UICollectionView.elementKindSectionHeader, sections: [0, 1, 2]),
                near: [0, 136, 208].map { rect(0, $0, 375, 30) })
            expect(
                frames(of: tiles, kind: UICollectionView.elementKindSectionFooter, sections: [0, 1]),
                near: [112, 184].map { rect(0, $0, 375, 24) })
        }
    }

    @Test func collectionFlowHorizontal() {
        let layout = flow(96, 72, spacing: 10)
        layout.scrollDirection = .horizontal
        layout.minimumLineSpacing = 12
        layout.sectionInset = UIEdgeInsets(top: 10, left: 14, bottom: 10, right: 14)
        layout.headerReferenceSize.width = 44
        let tiles = Tiles(4, 2, layout: layout)
        withExtendedLifetime(show(tiles, 375, 240)) {
            let paths = (0..<4).map { path($0) } + (0..<2).map { path($0, in: 1) }
            expect(
                frames(of: tiles, paths),
                near: (0..<6).map { rect([58, 166, 334][$0 / 2], [10, 158][$0 % 2], 96, 72) })
            expect(
                frames(of: tiles, kind: UICollectionView.elementKindSectionHeader, sections: [0, 1]),
                near: [0, 276].map { rect($0, 0, 44, 240) })
        }
    }

    @Test func tablePlain() {
        let rows = Rows(3, 2, 1)
        rows.hasTitles = true
        rows.height = { _ in UITableView.automaticDimension }
        withExtendedLifetime(show(rows, 375, 600)) {
            expect(
                rows.tableView.visibleCells.map(\.frame),
                near: [62.5, 114, 165.5, 279.5, 331, 445].map { rect(0, $0, 375, 51.5) })
            expect(
                (0..<3).map { rows.tableView.headerView(forSection: $0)?.frame },
                near: [22, 239, 404.5].map { rect(0, $0, 375, 40.5) })
            let cells = Array(rows.tableView.visibleCells.prefix(2))
            cells[0].accessoryType = .disclosureIndicator
            cells[1].accessoryType = .checkmark
            rows.view.layoutIfNeeded()
            expect(cells.map(\.contentView.frame), near: [rect(0, 0, 348.5, 51.5), rect(0, 0, 335, 51.5)])
        }
    }

    /// Views of the labels' sizes stand in for them, since fonts decide those.
    @Test func stackMixed() {
        let row = UIStackView(arrangedSubviews: [SizedView(28, 19), UIView(), SizedView(37.5, 19)])
        row.frame = rect(0, 0, 300, 30)
        row.spacing = 8
        row.alignment = .center
        let column = UIStackView(arrangedSubviews: [SizedView(50, 20), UIView(), SizedView(50, 15)])
        column.frame = rect(0, 40, 300, 180)
        column.axis = .vertical
        column.spacing = 10
        let screen = TestScreen(row, column, scale: 2)
        screen.wait(0)
        expect(
            row.arrangedSubviews.map(\.frame),
            near: [rect(0, 6, 28, 19), rect(36, 15, 218.5, 0), rect(263, 6, 37.5, 19)])
        expect(
            column.arrangedSubviews.map(\.frame),
            near: [rect(0, 0, 300, 20), rect(0, 30, 300, 125), rect(0, 165, 300, 15)])
    }

    /// Fonts decide the height of a row with a subtitle, so that is given.
    @Test(arguments: [UIUserInterfaceStyle.light, .dark]) func tableInsetGrouped(style: UIUserInterfaceStyle) {
        let rows = Rows(3, 3, style: .insetGrouped)
        rows.hasTitles = true
        rows.footer = "A line of small print"
        rows.height = { ["1.0", "1.2"].contains($0) ? 70.5 : UITableView.automaticDimension }
        let table = UITableView(frame: rect(0, 0, 375, 620), style: .insetGrouped)
        table.overrideUserInterfaceStyle = style
        table.dataSource = rows
        table.delegate = rows
        let screen = TestScreen(table, scale: 2)
        screen.wait(0)
        let tops: [CGFloat] = [40.5, 92, 143.5, 265.5, 336, 387.5]
        expect(
            table.visibleCells.map(\.frame),
            near: zip(tops, [51.5, 51.5, 51.5, 70.5, 51.5, 70.5]).map { rect(8, $0, 359, $1) })
        let margins = (0..<2).flatMap { [table.headerView(forSection: $0), table.footerView(forSection: $0)] }
        expect(
            margins.map { $0?.frame },
            near: [rect(0, 0, 375, 40.5), rect(0, 195, 375, 30), rect(0, 225, 375, 40.5), rect(0, 458, 375, 30)])
        expect(margins.map { $0?.contentView.frame }, near: [40.5, 30, 40.5, 30].map { rect(8, 0, 359, $0) })
    }

    @Test func labelStackMix() {
        func column(_ sizes: [(CGFloat, CGFloat)], _ alignment: UIStackView.Alignment, spacing: CGFloat) -> UIStackView
        {
            let stack = UIStackView(arrangedSubviews: sizes.map(SizedView.init))
            stack.axis = .vertical
            stack.alignment = alignment
            stack.spacing = spacing
            return stack
        }
        let card = column([(71.5, 20), (167, 17), (97.5, 14)], .leading, spacing: 4)
        card.distribution = .fillEqually
        card.frame = rect(12, 12, 266, 96)
        let names = column([(39, 19), (34.5, 16), (28.5, 16)], .leading, spacing: 3)
        let values = column([(38.5, 19), (46, 16), (81, 16)], .trailing, spacing: 3)
        let row = UIStackView(arrangedSubviews: [names, values])
        row.distribution = .fillEqually
        row.alignment = .top
        row.spacing = 10
        row.frame = rect(12, 162, 266, 111)
        let screen = TestScreen(card, row, scale: 2)
        screen.wait(0)
        expect(
            card.arrangedSubviews.map(\.frame),
            near: [rect(0, 0, 71.5, 29.5), rect(0, 33, 167, 29.5), rect(0, 67, 97.5, 29.5)])
        expect(row.arrangedSubviews.map(\.frame), near: [rect(0, 0, 128, 57), rect(138, 0, 128, 57)])
        expect(
            names.arrangedSubviews.map(\.frame),
            near: [rect(0, 0, 39, 19), rect(0, 22, 34.5, 16), rect(0, 41, 28.5, 16)])
        expect(
            values.arrangedSubviews.map(\.frame),
            near: [rect(90, 0, 38.5, 19), rect(82, 22, 46, 16), rect(47, 41, 81, 16)])
    }

    @Test func constraintsMixedFrames() {
        let screen = show(UIViewController(), 320, 240)
        let left = UIView(frame: rect(20, 20, 120, 50))
        let right = UIView(frame: rect(199.5, 20, 80, 80))
        _ = screen.root.holding(left, right)
        let views = [right.constrained(), screen.root.constrained(), screen.root.constrained()]
        constrain(views[0], views[2], right, by: "|-10-[a(25)]", "V:|-10-[a(25)]", "[b(60)]", "V:[c]-12-[b]-20-|")
        constrain(left, views[1], by: "V:[a]-12-[b(a)]", options: [.alignAllLeading, .alignAllTrailing])
        views[2].trailingAnchor.constraint(equalTo: right.trailingAnchor).isActive = true
        screen.wait(0)
        expect(views.map(\.frame), near: [rect(10, 10, 25, 25), rect(20, 82, 120, 50), rect(220, 112, 60, 108)])
    }
}

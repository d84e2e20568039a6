import FingertipTestSupport
import Testing

@MainActor @Suite struct TraitTests {
    @Test func aScreenThatHasGoneLeavesLaterViewsLightAndUnmirrored() {
        do {
            let screen = TestScreen(UIView())
            screen.userInterfaceStyle = .dark
            screen.layoutDirection = .rightToLeft
            #expect(UIView().effectiveUserInterfaceLayoutDirection == .rightToLeft)
        }
        #expect(UIView().effectiveUserInterfaceLayoutDirection == .leftToRight)
        #expect(UIView().traitCollection.userInterfaceStyle == .light)
    }

    @Test func systemColoursFollowTheScreenAndFixedOnesDoNot() {
        final class Drawn: UIView {
            override func draw(_ rect: CGRect) {
                UIColor.label.setFill()
                UIBezierPath(rect: rect).fill()
            }
        }
        let screen = TestScreen(
            UIView(rect(0, 0, 10, 10), color: .systemBackground), UIView(rect(10, 0, 10, 10), color: .white),
            Drawn(frame: rect(20, 0, 10, 10)))
        func colors() -> [UIColor] { [5, 15, 25].map { screen.color(at: point($0, 5)) } }
        #expect(colors() == [.white, .white, .black])
        screen.userInterfaceStyle = .dark
        #expect(colors() == [.black, .white, .white])
        #expect(screen.root.subviews[0].backgroundColor === UIColor.systemBackground)
    }

    @Test func anOverrideReachesWhatIsInsideAndWhatIsAddedLater() {
        let panel = UIView(frame: rect(0, 0, 100, 100))
        let screen = TestScreen(panel)
        var heard: [UIUserInterfaceStyle] = []
        panel.registerForTraitChanges([UITraitUserInterfaceStyle.self]) { (_: UIView, old) in
            heard.append(old.userInterfaceStyle)
        }
        panel.overrideUserInterfaceStyle = .dark
        panel.addSubview(
            UIView(
                rect(0, 0, 10, 10),
                color: UIColor { $0.userInterfaceStyle == .dark ? .red : .blue }.withAlphaComponent(1)))
        screen.resize(to: CGSize(width: 1000, height: 700))
        #expect(screen.color(at: point(5, 5)) == .red)
        #expect(screen.root.traitCollection.userInterfaceStyle == .light)
        #expect(heard == [.light])
    }

    @Test func aControllerHearsOfANewSizeAndThenOfItsSizeClass() {
        final class Controller: UIViewController {
            var heard: [String] = []

            override func viewWillTransition(
                to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator
            ) {
                coordinator.animate { _ in self.heard.append("\(size.width) is \(self.view.bounds.width)") }
            }

            override func traitCollectionDidChange(_ old: UITraitCollection?) {
                heard.append("\(traitCollection.horizontalSizeClass)")
            }
        }
        let controller = Controller()
        let screen = TestScreen(root: controller)
        screen.resize(to: CGSize(width: 500, height: 800))
        #expect(controller.heard == ["compact", "500.0 is 500.0"])
    }

    @Test func inTheLightTheReleasedEqualitiesHold() {
        let screen = TestScreen()
        #expect(screen.userInterfaceStyle == .light)
        #expect(Set([UIColor.label, .black, .systemBackground, .white]).count == 2)
        #expect(UIColor(cgColor: UIColor.systemBlue.cgColor) == .systemBlue)
    }

    @Test func aControllerOverridesTheTraitsOfItsChild() {
        let parent = UIViewController()
        let child = UIViewController()
        let screen = TestScreen(root: parent)
        parent.addChild(child)
        child.view.backgroundColor = .systemBackground
        parent.view.addSubview(child.view)
        parent.setOverrideTraitCollection(UITraitCollection(userInterfaceStyle: .dark), forChild: child)
        #expect(screen.color(at: point(5, 5)) == .black)
        #expect(parent.overrideTraitCollection(forChild: child)?.userInterfaceStyle == .dark)
        #expect(parent.traitCollection.userInterfaceStyle == .light)
        parent.setOverrideTraitCollection(nil, forChild: child)
        #expect(screen.color(at: point(5, 5)) == .white)
    }
}

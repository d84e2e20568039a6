import FingertipTestSupport
import Testing
import UIKit

/// Counts the touches that it has heard begin and not yet end.
private final class Pad: UIView {
    var open: Set<UITouch> = []

    override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) { open.formUnion(touches) }
    override func touchesEnded(_ touches: Set<UITouch>, with event: UIEvent?) { open.subtract(touches) }
    override func touchesCancelled(_ touches: Set<UITouch>, with event: UIEvent?) { open.subtract(touches) }
}

/// An app that presents, pushes, dismisses and reloads at random, under fingers that move at random.
@MainActor private final class Bustle {
    let log = LoggingController.Log()
    let tabs = UITabBarController()
    let stack = UINavigationController()
    var random: SeededRandom
    var screens: [UIViewController] = []
    var pads: [Pad] = []
    var fingers: [TestFinger] = []
    lazy var screen = TestScreen(root: tabs, size: CGSize(width: 700, height: 500))

    init(seed: Int) {
        random = SeededRandom(seed: seed)
        stack.viewControllers = [makeScreen()]
        tabs.viewControllers = [stack, makeScreen()]
    }

    var frontmost: UIViewController {
        Array(sequence(first: tabs as UIViewController, next: \.presentedViewController)).last ?? tabs
    }

    func makeScreen() -> UIViewController {
        let controller = LoggingController("\(screens.count)", log)
        let list = random.chance(0.7) ? Rows(15, 3) : Tiles(30, layout: flow(90, 90, spacing: 5))
        let pad = Pad(frame: rect(0, 100, 120, 200))
        controller.addChild(list)
        list.view.frame = controller.view.bounds
        _ = controller.view.holding(list.view, pad)
        list.didMove(toParent: controller)
        controller.navigationItem.rightBarButtonItem = list.editButtonItem
        controller.hidesBottomBarWhenPushed = random.chance(0.3)
        screens.append(controller)
        pads.append(pad)
        return controller
    }

    func moveFingers() {
        if fingers.isEmpty || (fingers.count < 3 && random.chance(0.25)) {
            fingers.append(
                screen.touch(at: point(random.pick([5, 670, random.number(0...700)]), random.number(0...500))))
        } else if random.chance(0.3) {
            let finger = fingers.remove(at: random.below(fingers.count))
            if random.chance(0.2) { finger.cancel() } else { finger.lift() }
        } else {
            let finger = random.pick(fingers)
            let step = random.chance(0.5) ? point(random.number(-300...400), 0) : point(0, random.number(-200...300))
            finger.move(to: (finger.location ?? .zero) + step, over: 0.03)
        }
    }

    func meddle() {
        let animated = random.chance(0.8)
        switch random.below(9) {
        case 0, 1: stack.pushViewController(makeScreen(), animated: animated)
        case 2: stack.popViewController(animated: animated)
        case 3:
            let controller =
                random.chance(0.2)
                ? UIAlertController(title: "?", message: nil, preferredStyle: .actionSheet) : makeScreen()
            controller.modalPresentationStyle = random.pick([.pageSheet, .pageSheet, .formSheet, .fullScreen, .popover])
            controller.sheetPresentationController?.detents = [.medium(), .large()]
            frontmost.present(controller, animated: animated)
        case 4, 5: random.pick([tabs, frontmost]).dismiss(animated: animated)
        case 6: tabs.selectedIndex = random.pick([0, 0, 1])
        default: for list in screens.filter({ $0.view.window != nil }).flatMap(\.children) { change(list) }
        }
    }

    func change(_ list: UIViewController) {
        (list as? Tiles)?.collectionView.reloadData()
        guard let rows = list as? Rows else { return }
        switch random.below(3) {
        case 0:
            rows.words = [(0..<random.below(12)).map { "\($0)" }, ["last"]]
            rows.tableView.reloadData()
        case 1:
            rows.words[0].insert("new", at: 0)
            rows.tableView.insertRows(at: [path(0)], with: .top)
        default: rows.setEditing(!rows.isEditing, animated: true)
        }
    }
}

@MainActor @Suite struct ScreensPropertyTests {
    @Test(arguments: 0..<25) func noTouchSticksAndNoTransitionIsLeftHalfDone(seed: Int) {
        let app = Bustle(seed: seed)
        for _ in 0..<120 {
            if app.random.chance(0.3) { app.meddle() } else { app.moveFingers() }
            app.screen.wait(app.random.pick([0, 0, 0.02, 0.05, 0.2, 0.55]))
        }
        for finger in app.fingers { finger.lift() }
        let start = app.screen.now
        app.screen.settle()
        #expect(app.screen.now < start + 9)
        #expect(app.pads.allSatisfy { $0.open.isEmpty })
        #expect(Set(app.stack.children) == Set(app.stack.viewControllers))
        #expect(app.stack.navigationBar.items == app.stack.viewControllers.map(\.navigationItem))

        for controller in app.screens {
            let calls = app.log.lines.filter { $0.hasPrefix("\(controller.title ?? "") ") }.map {
                $0.drop { $0 != " " }.dropFirst()
            }
            let allowed: [Substring: [Substring]] = [
                "will appear": ["did appear", "will disappear"], "did appear": ["will disappear"],
                "will disappear": ["did disappear", "will appear"], "did disappear": ["will appear"],
            ]
            #expect(zip(["did disappear"] + calls, calls).allSatisfy { allowed[$0]?.contains($1) == true }, "\(calls)")
            #expect(calls.last ?? "did disappear" == (controller.view.window == nil ? "did disappear" : "did appear"))
            #expect(controller.transitionCoordinator == nil)
            #expect(controller.view.transform == .identity)
            guard controller.view.window != nil, let rows = controller.children.first as? Rows else { continue }
            #expect(rows.shown == rows.tableView.indexPathsForVisibleRows?.map { rows.words[$0.section][$0.row] })
            #expect(
                rows.tableView.subviews.allSatisfy {
                    $0.alpha == 1 && $0.transform == .identity && ($0 as? UITableViewCell)?.isHighlighted == false
                })
        }
        app.tabs.dismiss(animated: true)
        app.screen.settle()
        #expect(app.screen.window.subviews == [app.tabs.view])
    }
}

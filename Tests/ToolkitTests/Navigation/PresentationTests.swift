import FingertipTestSupport
import Testing

@MainActor @Suite struct PresentationTests {
    let log = LoggingController.Log()
    let root: LoggingController
    let modal: LoggingController
    let screen: TestScreen

    init() {
        let root = LoggingController("A", log)
        self.root = root
        modal = LoggingController("B", log)
        screen = TestScreen(root: root)
        screen.settle()
        log.lines = []
    }

    func present(_ controller: UIViewController? = nil) {
        root.present(controller ?? modal, animated: true)
        screen.settle()
    }

    var top: CGFloat { modal.view.frameInWindow.minY }

    @Test func aFullScreenCoversItsPresenter() {
        modal.modalPresentationStyle = .fullScreen
        present()
        #expect(log.take() == ["A will disappear", "B will appear", "B did appear", "A did disappear"])
        #expect(modal.presentingViewController === root)
        screen.resize(to: CGSize(width: 700, height: 900))
        modal.dismiss(animated: true) { log.lines.append("done") }
        screen.settle()
        #expect(log.take() == ["B will disappear", "A will appear", "A did appear", "B did disappear", "done"])
        #expect(screen.window.subviews == [root.view])
        #expect(root.view.frame == screen.window.bounds)
    }

    @Test func aSheetFollowsAFingerBetweenDetentsAndAway() throws {
        let sheet = try #require(modal.sheetPresentationController)
        sheet.detents = [.medium(), .large()]
        present()
        #expect(log.take() == ["B will appear", "B did appear"])
        let medium = top
        let finger = screen.touch(at: point(640, 500))
        finger.move(to: point(640, 300), over: 0.2)
        #expect(top == medium - 200)
        finger.lift()
        screen.settle()
        #expect(top == 28)
        #expect(sheet.selectedDetentIdentifier == .large)
        screen.drag(from: point(640, 100), to: point(640, 380), duration: 1)
        screen.settle()
        #expect(top == medium)
        screen.drag(from: point(640, 450), to: point(640, 700), duration: 0.15)
        screen.settle()
        #expect(root.presentedViewController == nil)
        #expect(log.take() == ["B will disappear", "B did disappear"])
    }

    @Test func aSheetIsCaughtOnItsWayIn() {
        root.present(modal, animated: true)
        screen.wait(0.08)
        let finger = screen.touch(at: point(640, 780))
        finger.move(to: point(640, 795), over: 0.02)
        let held = top
        screen.wait(1)
        #expect(held > 60)
        #expect(top == held)
        finger.lift()
        screen.settle()
        #expect(top == 28)
    }

    @Test func aListInASheetScrollsUnlessItIsAtItsTop() {
        let scroller = UIScrollView()
        scroller.contentSize.height = 5000
        modal.view = scroller
        present()
        screen.drag(along: [point(640, 600), point(640, 200), point(640, 200)])
        screen.drag(along: [point(640, 200), point(640, 400), point(640, 400)])
        #expect(top == 28)
        #expect(scroller.contentOffset.y ~= 200)
        scroller.contentOffset.y = 0
        screen.drag(from: point(640, 200), to: point(640, 700))
        screen.settle()
        #expect(root.presentedViewController == nil)
    }

    @Test func aModalSheetOnlyTellsOfAttempts() {
        final class Delegate: UIAdaptivePresentationControllerDelegate {
            var attempts = 0
            func presentationControllerDidAttemptToDismiss(_: UIPresentationController) { attempts += 1 }
        }
        let delegate = Delegate()
        modal.isModalInPresentation = true
        modal.presentationController?.delegate = delegate
        present()
        screen.drag(from: point(640, 100), to: point(640, 780))
        screen.tap(at: point(20, 400))
        screen.press(.keyboardEscape)
        screen.settle()
        #expect(delegate.attempts == 3)
        #expect(top == 28)
    }

    @Test func anUndimmedSheetLetsTouchesThrough() {
        modal.sheetPresentationController?.detents = [.medium(), .large()]
        modal.sheetPresentationController?.largestUndimmedDetentIdentifier = .medium
        present()
        #expect(screen.view(at: point(640, 100)) === root.view)
        modal.sheetPresentationController?.animateChanges {
            modal.sheetPresentationController?.selectedDetentIdentifier = .large
        }
        screen.settle()
        #expect(screen.view(at: point(20, 100)) !== root.view)
    }

    @Test func callsInQuickSuccessionAllTakeEffectAndLeaveNothing() {
        weak var released: UIViewController?
        do {
            let other = LoggingController("C")
            released = other
            root.present(modal, animated: true)
            root.dismiss(animated: true)
            root.present(other, animated: true)
            other.present(modal, animated: true)
        }
        screen.settle()
        #expect(root.presentedViewController?.presentedViewController === modal)
        root.dismiss(animated: true)
        screen.settle()
        #expect(screen.window.subviews == [root.view])
        #expect(released == nil)
    }

    @Test func aDismissalOfTheAppsOwnCanBeCalledBack() {
        let fade = Fade()
        modal.modalPresentationStyle = .fullScreen
        modal.transitioningDelegate = fade
        present()
        fade.driver = UIPercentDrivenInteractiveTransition()
        modal.dismiss(animated: true)
        fade.driver?.update(0.4)
        fade.driver?.cancel()
        screen.settle()
        #expect(root.presentedViewController === modal)
        #expect(root.view.window == nil)
        modal.dismiss(animated: true)
        fade.driver?.finish()
        screen.settle()
        #expect(screen.window.subviews == [root.view])
    }

    @Test func anAlertTakesOneAnswerOnceItHasGone() throws {
        let alert = UIAlertController(title: "Sure?", message: "It is final.", preferredStyle: .alert)
        for (title, style) in [("Yes", UIAlertAction.Style.destructive), ("No", .cancel)] {
            alert.addAction(
                UIAlertAction(title: title, style: style) { _ in
                    log.lines.append("\(title) \(root.presentedViewController == nil)")
                })
        }
        present(alert)
        #expect(
            screen.accessibilityElements.map(\.accessibilityLabel) == ["Sure?", "Sure?", "It is final.", "No", "Yes"])
        screen.tap(at: point(20, 20))
        let fingers = try ["Yes", "No"].map {
            screen.touch(at: try #require(screen.view(labeled: $0)).frameInWindow.middle)
        }
        for finger in fingers { finger.lift() }
        screen.settle()
        #expect(log.lines == ["Yes true"])
    }

    @Test func aLongPressOpensAMenuAndTheFingerGoesOnToChoose() throws {
        let button = UIButton(primaryAction: UIAction(title: "Sort") { _ in log.lines.append("tap") })
        let actions = ["Name", "Price"].map { UIAction(title: $0) { log.lines.append($0.title) } }
        button.menu = UIMenu(
            options: .singleSelection, children: [actions[0], UIMenu(title: "More", children: [actions[1]])])
        button.frame = rect(100, 100, 100, 44)
        root.view.addSubview(button)
        screen.tap(button)
        let finger = screen.touch(at: button.center)
        screen.wait(1)

        finger.move(to: try #require(screen.view(labeled: "Name")).frameInWindow.middle, over: 0.1)
        finger.lift()
        screen.settle()
        button.showsMenuAsPrimaryAction = true
        for label in ["Sort", "More", "Price"] {
            screen.tap(try #require(screen.view(labeled: label)))
            screen.settle()
        }
        #expect(log.lines == ["tap", "Name", "Price"])
        #expect(actions.map(\.state) == [.off, .on])
        #expect(screen.window.subviews == [root.view])
    }
}

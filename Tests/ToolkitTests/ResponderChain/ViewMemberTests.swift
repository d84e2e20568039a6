import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct ViewMemberTests {
    @Test func placesConvertBetweenAViewAndTheScreen() {
        let view = UIView(rect(10, 20, 100, 100), color: .red)
        let screen = TestScreen(view)
        let space = screen.window.screen.coordinateSpace
        #expect(view.convert(point(1, 1), to: space) == point(11, 21))
        #expect(view.convert(rect(11, 21, 5, 5), from: space) == rect(1, 1, 5, 5))
        #expect(space.convert(point(1, 1), from: view) == point(11, 21))
        #expect(space.convert(rect(11, 21, 5, 5), to: view) == rect(1, 1, 5, 5))
        #expect(screen.window.screen.currentMode?.size == phone)
        let still = screen.window.screen.snapshotView(afterScreenUpdates: true)
        #expect(TestScreen(still).box(of: .red) == view.frame)
    }

    @Test func constraintsAndGuidesAreRemoved() {
        let root = UIView(frame: rect(0, 0, 400, 300))
        let view = root.constrained(UIView())
        let widths = [
            view.widthAnchor.constraint(equalToConstant: 50), view.widthAnchor.constraint(equalToConstant: 80),
        ]
        widths[1].priority = .defaultLow
        view.addConstraints(widths)
        #expect(view.constraintsAffectingLayout(for: .horizontal).count == 2)
        view.removeConstraints([widths[0]])
        let guide = UILayoutGuide()
        view.addLayoutGuide(guide)
        view.removeLayoutGuide(guide)
        TestScreen(root).wait(0)
        #expect(view.frame.width == 80)
        #expect(guide.owningView == nil)
    }

    @Test func aRegistrationHearsOfItsTraitUntilItIsDropped() {
        let view = UIView()
        let screen = TestScreen(view)
        var count = 0
        let registration = view.registerForTraitChanges([
            UITraitPreferredContentSizeCategory.self, UITraitHorizontalSizeClass.self, UITraitVerticalSizeClass.self,
            UITraitLayoutDirection.self,
        ]) { (_: UIView, _) in count += 1 }
        screen.contentSizeCategory = .small
        screen.userInterfaceStyle = .dark
        view.unregisterForTraitChanges(registration)
        screen.contentSizeCategory = .large
        #expect(count == 1)
    }

    @Test func theOlderAnimationCallsRepeatAndTurnBack() {
        let view = UIView(rect(0, 0, 10, 10), color: .red)
        let screen = TestScreen(view)
        screen.wait(0)
        UIView.beginAnimations(nil, context: nil)
        UIView.setAnimationDuration(1)
        UIView.setAnimationCurve(.linear)
        UIView.setAnimationRepeatCount(2)
        UIView.setAnimationRepeatAutoreverses(true)
        UIView.setAnimationBeginsFromCurrentState(true)
        view.center.x += 100
        UIView.commitAnimations()
        screen.wait(1.75)
        #expect(abs(screen.box(of: .red).minX - 25) < 4)
    }

    @Test func aControllerAsksForTheFocusAndAViewFollowsIt() {
        final class Form: UIViewController {
            let buttons = [UIButton(frame: rect(0, 0, 100, 44)), UIButton(frame: rect(0, 100, 100, 44))]
            var wanted = 0
            override var preferredFocusEnvironments: [any UIFocusEnvironment] { [buttons[wanted]] }

            override func viewDidLoad() { for button in buttons { view.addSubview(button) } }

            override func didUpdateFocus(
                in context: UIFocusUpdateContext, with coordinator: UIFocusAnimationCoordinator
            ) {
                coordinator.addCoordinatedAnimations { context.nextFocusedView?.alpha = 0.5 }
            }
        }
        let form = Form()
        form.buttons[1].focusEffect = UIFocusHaloEffect(
            roundedRect: rect(0, 0, 50, 44), cornerRadius: 4, curve: .circular)
        let screen = TestScreen(root: form, size: phone)
        screen.press(.keyboardTab)
        form.wanted = 1
        form.setNeedsFocusUpdate()
        form.updateFocusIfNeeded()
        screen.settle()
        #expect(form.buttons[1].isFocused)
        #expect(form.buttons[1].alpha == 0.5)
    }

    @Test func anUndoManagerCanBeDeafAndForgetATarget() {
        let undo = UndoManager()
        undo.groupsByEvent = false
        let view = UIView()
        undo.disableUndoRegistration()
        undo.registerUndo(withTarget: view) { $0.tag = 1 }
        #expect(!undo.canUndo)
        undo.enableUndoRegistration()
        undo.registerUndo(withTarget: view) { $0.tag = 2 }
        #expect(undo.canUndo)
        undo.removeAllActions(withTarget: view)
        #expect(!undo.canUndo)
    }

    @Test func anEventGivesTheTouchesOfAViewAndAPenItsAngle() {
        final class Pad: UIView {
            var seen: [Int] = []

            override func touchesMoved(_ touches: Set<UITouch>, with event: UIEvent?) {
                seen = [
                    event?.touches(for: self)?.count ?? 0, Int(touches.first?.precisePreviousLocation(in: self).x ?? 0),
                    Int(touches.first?.azimuthUnitVector(in: self).dx.magnitude ?? 9),
                ]
            }
        }
        let pad = Pad(frame: rect(10, 0, 300, 300))
        TestScreen(pad).touch(at: point(50, 50), type: .pencil).move(to: point(60, 50))
        #expect(pad.seen.prefix(2) == [1, 40])
        #expect(pad.seen[2] <= 1)
    }
}

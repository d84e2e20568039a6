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

    @Test func aDeletedViewShrinksAwayAndAnAnimationRepeats() {
        let views = [UIView(rect(0, 0, 50, 50), color: .red), UIView(rect(0, 100, 10, 10), color: .green)]
        let screen = TestScreen(views[0], views[1])
        screen.wait(0)
        UIView.perform(.delete, on: [views[0]], options: [], animations: nil)
        UIView.animate(withDuration: 1, delay: 0, options: .curveLinear) {
            #expect(UIView.inheritedAnimationDuration == 1)
            UIView.modifyAnimations(withRepeatCount: 2, autoreverses: false) { views[1].center.x += 100 }
        }
        screen.wait(1.5)
        #expect(views[0].superview == nil)
        #expect(abs(screen.box(of: .green).minX - 50) < 4)
    }

    @Test func springsOfEachKindComeToRestAtTheirGoal() {
        let timings: [any UITimingCurveProvider] = [
            UISpringTimingParameters(), UISpringTimingParameters(duration: 0.4, bounce: 0.3),
            UICubicTimingParameters(controlPoint1: .zero, controlPoint2: point(1, 1)),
        ]
        for timing in timings {
            let view = UIView(rect(0, 0, 10, 10), color: .red)
            let screen = TestScreen(view)
            screen.wait(0)
            let animator = UIViewPropertyAnimator(duration: 0.5, timingParameters: timing)
            animator.addAnimations { view.center.x += 100 }
            animator.startAnimation()
            screen.wait(0.05)
            #expect(screen.box(of: .red).minX < 90)
            #expect((timing.springTimingParameters == nil) != (timing.cubicTimingParameters == nil))
            screen.settle()
            #expect(screen.box(of: .red).minX == 100)
        }
    }

    @Test func aContainerChangesOneChildForAnother() {
        let log = LoggingController.Log()
        let children = [LoggingController("a", log), LoggingController("b", log)]
        let parent = Page { parent in
            for child in children { parent.addChild(child) }
            parent.view.addSubview(children[0].view)
        }
        let screen = TestScreen(root: parent)
        screen.settle()
        _ = log.take()
        parent.transition(
            from: children[0], to: children[1], duration: 0.2, options: .transitionCrossDissolve, animations: nil)
        screen.settle()
        #expect(log.take() == ["a will disappear", "b will appear", "a did disappear", "b did appear"])
        #expect(parent.view.subviews == [children[1].view])
    }

    @Test func aControllerAndAScreenAnswerAsOnANewIPad() {
        let controller = UIViewController()
        let screen = TestScreen(root: controller, size: phone, scale: 2).window.screen
        #expect(controller.preferredStatusBarStyle == .default)
        #expect(controller.preferredStatusBarUpdateAnimation == .fade)
        #expect(controller.supportedInterfaceOrientations == .all)
        #expect(controller.shouldAutorotate)
        #expect(controller.preferredScreenEdgesDeferringSystemGestures == [])
        #expect(controller.preferredInterfaceOrientationForPresentation.isPortrait)
        #expect(
            [
                controller.prefersHomeIndicatorAutoHidden, controller.prefersPointerLocked,
                controller.prefersInterfaceOrientationLocked, controller.disablesAutomaticKeyboardDismissal,
                screen.isCaptured,
            ] == Array(repeating: false, count: 5))
        let delegates = [
            controller.childForStatusBarStyle, controller.childForStatusBarHidden,
            controller.childForHomeIndicatorAutoHidden, controller.childForScreenEdgesDeferringSystemGestures,
            controller.childViewControllerForPointerLock, controller.childForInterfaceOrientationLock,
            controller.splitViewController,
        ]
        #expect(delegates.allSatisfy { $0 == nil })
        #expect(controller.activePresentationController == nil)
        #expect(controller.bottomLayoutGuide.length == 0)
        #expect(screen.nativeScale == 2)
        #expect(screen.maximumFramesPerSecond == 60)
        #expect(screen.traitCollection.displayScale == 2)
        #expect(screen.mirrored == nil)
        #expect(screen.preferredMode?.pixelAspectRatio == 1)
        #expect(screen.availableModes.map(\.size) == [CGSize(width: 800, height: 600)])
        #expect(screen.fixedCoordinateSpace.bounds.size == phone)
    }

    @Test func overridesReachTheTraitsAndATarget() {
        let view = UIView()
        let screen = TestScreen(view)
        var count = 0
        view.registerForTraitChanges(
            [UITraitDisplayScale.self, UITraitVerticalSizeClass.self],
            action: Selector { (_: UIView) in { count += 1 } })
        view.traitOverrides.verticalSizeClass = .regular
        view.traitOverrides.preferredContentSizeCategory = .small
        view.updateTraitsIfNeeded()
        screen.wait(0)
        #expect(count == 1)
        #expect(view.traitCollection.preferredContentSizeCategory == view.traitOverrides.preferredContentSizeCategory)
        #expect(view.traitOverrides.horizontalSizeClass == .unspecified)
        #expect(UIView.userInterfaceLayoutDirection(for: .unspecified, relativeTo: .rightToLeft) == .rightToLeft)
        #expect(UIView.userInterfaceLayoutDirection(for: .forceRightToLeft) == .rightToLeft)
    }

    @Test func aPartOfAViewBecomesAStretchableSnapshot() throws {
        let view = UIView(rect(0, 0, 40, 40), color: .red).holding(UIView(rect(0, 0, 5, 5), color: .green))
        let still = try #require(
            view.resizableSnapshotView(
                from: rect(0, 0, 20, 20), afterScreenUpdates: true,
                withCapInsets: UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8)))
        still.frame = rect(0, 0, 200, 200)
        #expect(TestScreen(still).box(of: .green) == rect(0, 0, 5, 5))
    }

    @Test func alignmentInsetsMoveWhatConstraintsPlace() {
        final class Glowing: UIView {
            override var alignmentRectInsets: UIEdgeInsets { UIEdgeInsets(top: 5, left: 5, bottom: 5, right: 5) }
        }
        let view = Glowing()
        #expect(view.frame(forAlignmentRect: rect(10, 10, 20, 20)) == rect(5, 5, 30, 30))
        #expect(view.alignmentRect(forFrame: rect(5, 5, 30, 30)) == rect(10, 10, 20, 20))
        let effect = UIInterpolatingMotionEffect(keyPath: "center.x", type: .tiltAlongHorizontalAxis)
        for _ in 0..<2 { view.addMotionEffect(effect) }
        #expect(view.motionEffects == [effect])
        view.removeMotionEffect(effect)
        #expect(view.motionEffects == [])
    }

    @Test func aSwapWithoutAWindowHappensAtOnce() {
        let views = [UIView(), UIView()]
        UIView.transition(from: views[0], to: views[1], duration: 1, options: .showHideTransitionViews)
        #expect(views.map(\.isHidden) == [true, false])
    }

    @Test func aBackdropFillsTheScreen() {
        let screen = TestScreen()
        let backdrop = UIWindow()
        backdrop.backgroundColor = .red
        screen.window.isHidden = true
        screen.window.screen.backdrop = backdrop
        #expect(screen.box(of: .red) == rect(0, 0, 400, 300))
    }
}

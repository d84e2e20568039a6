import FingertipTestSupport
import Testing

@MainActor struct ViewTests {
    let view = UIView(frame: rect(100, 100, 100, 50))

    @Test func aViewThatPutsItsSubviewsBackInEachLayoutSettles() {
        final class Restless: UIView {
            var layoutCount = 0
            let part = UIView()

            override func layoutSubviews() {
                layoutCount += 1
                part.removeFromSuperview()
                addSubview(part)
            }
        }
        let view = Restless()
        TestScreen(view).wait(1)
        #expect(view.layoutCount == 1)
    }

    @Test func hitTestingGoesFrontToBackThroughTransforms() {
        let front = UIView(frame: view.frame)
        front.transform = CGAffineTransform(rotationAngle: .pi / 2)
        let screen = TestScreen(view, front)
        #expect([point(150, 125), point(150, 80), point(105, 125)].map(screen.view) == [front, front, view])
    }

    @Test(arguments: 0..<4) func hitTestingSkipsAViewWithItsSubviews(reason: Int) {
        let inner = UIView(frame: rect(0, 0, 200, 50))
        let screen = TestScreen(view.holding(inner))
        #expect(screen.view(at: point(190, 110)) === inner)
        [
            { view.isHidden = true }, { view.isUserInteractionEnabled = false }, { view.alpha = 0.009 },
            { view.frame.size.width = 80 },
        ][reason]()
        #expect(screen.view(at: point(190, 110)) === screen.root)
    }

    @Test func hitTestingAsksPointInsideAndPassesLabelsAndImagesBy() {
        final class Generous: UIView {
            override func point(inside point: CGPoint, with event: UIEvent?) -> Bool { true }
        }
        let generous = Generous()
        #expect(
            TestScreen(generous, UILabel(frame: view.frame), UIImageView(frame: view.frame)).view(at: point(110, 110))
                === generous)
    }

    @Test func theChainRunsFromViewThroughControllerToWindowAndApplication() {
        let controller = UIViewController()
        let screen = TestScreen(root: controller)
        controller.view.addSubview(view)
        let chain = Array(sequence(first: view as UIResponder, next: \.next))
        #expect(chain == [view, controller.view, controller, screen.window, UIApplication.shared])
    }

    @Test func defaultHandlersPassTouchesUp() {
        let parent = SpyView().holding(view)
        TestScreen(parent).drag(from: point(110, 110), to: point(150, 110))
        #expect(parent.story == [.began, .moved, .ended])
        #expect(parent.lastTouch?.view === view)
    }

    @Test func theFrameFollowsFromCenterBoundsTransformAndAnchor() {
        #expect(view.center == point(150, 125))
        view.layer.anchorPoint = .zero
        #expect(view.center == point(150, 125))
        #expect(view.frame == rect(150, 125, 100, 50))
        view.transform = CGAffineTransform(scaleX: 2, y: 2).translatedBy(x: 5, y: 0)
        #expect(view.frame == rect(160, 125, 200, 100))
        #expect(view.bounds == rect(0, 0, 100, 50))
        view.frame = rect(0, 0, 40, 40)
        #expect(view.frame == rect(0, 0, 40, 40))
        #expect(view.bounds == rect(0, 0, 20, 20))
    }

    @Test func aSubclassSeesEveryChangeOfBounds() {
        final class Watcher: UIView {
            var widths: [CGFloat] = []
            override var bounds: CGRect { didSet { widths.append(bounds.width) } }
        }
        let watcher = Watcher()
        watcher.bounds.size = CGSize(width: 5, height: 5)
        watcher.frame.size.width = 7
        #expect(watcher.widths == [5, 7])
    }

    @Test func pointsConvertBetweenSiblingsThroughScrollAndTransform() {
        let other = UIView(frame: rect(0, 0, 100, 100))
        _ = TestScreen(view, other)
        view.bounds.origin = point(10, 0)
        other.transform = CGAffineTransform(scaleX: 2, y: 2)
        #expect(view.convert(point(10, 0), to: nil) == point(100, 100))
        #expect(view.convert(rect(10, 0, 20, 20), to: other) == rect(75, 75, 10, 10))
        #expect(view.convert(point(75, 75), from: other) == point(10, 0))
    }

    @Test func hierarchyCallsKeepViewsAndLayersInStep() {
        let a = UIView()
        let b = UIView()
        let c = UIView()
        view.addSubview(a)
        view.insertSubview(b, belowSubview: a)
        view.insertSubview(c, aboveSubview: b)
        #expect(view.subviews == [b, c, a])
        view.exchangeSubview(at: 0, withSubviewAt: 2)
        view.sendSubviewToBack(c)
        view.bringSubviewToFront(a)
        #expect(view.subviews == [c, b, a])
        #expect(view.layer.sublayers?.elementsEqual([c, b, a].map(\.layer), by: ===) == true)
        b.tag = 7
        #expect(view.viewWithTag(7) === b)
        #expect(view.viewWithTag(8) == nil)
    }

    @Test func autoresizingSharesGrowthAmongTheFlexibleLengths() {
        let stretched = UIView(frame: rect(10, 0, 80, 10))
        let pinned = UIView(frame: rect(80, 20, 10, 10))
        stretched.autoresizingMask = .flexibleWidth
        pinned.autoresizingMask = [.flexibleLeftMargin, .flexibleTopMargin, .flexibleBottomMargin]
        view.holding(stretched, pinned).frame.size = CGSize(width: 200, height: 150)
        #expect(stretched.frame == rect(10, 0, 180, 10))
        #expect(pinned.frame == rect(180, 70, 10, 10))
    }

    final class Diarist: UIViewController {
        var calls: [String] = []

        override func viewDidLoad() { calls.append("load") }
        override func viewWillAppear(_ animated: Bool) { calls.append("willAppear") }
        override func viewDidLayoutSubviews() { calls.append("layout") }
        override func viewDidAppear(_ animated: Bool) { calls.append("didAppear") }
        override func viewWillDisappear(_ animated: Bool) { calls.append("willDisappear") }
        override func viewDidDisappear(_ animated: Bool) { calls.append("didDisappear") }
        override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
            calls += presses.compactMap(\.key?.characters)
        }
    }

    @Test func aChildControllerHearsOfItsLifeInOrderAndGetsKeys() {
        let parent = UIViewController()
        let child = Diarist()
        let screen = TestScreen(root: parent)
        parent.addChild(child)
        parent.view.addSubview(child.view)
        screen.press(.keyboardA, characters: "a")
        child.view.removeFromSuperview()
        #expect(child.calls == ["load", "willAppear", "layout", "didAppear", "a", "willDisappear", "didDisappear"])
    }

    @Test func theFirstResponderGetsKeysFirst() {
        final class Typist: UIView {
            var endedKeys: [UIKeyboardHIDUsage] = []
            override var canBecomeFirstResponder: Bool { true }
            override func pressesEnded(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
                endedKeys += presses.compactMap(\.key?.keyCode)
            }
        }
        let typist = Typist()
        let screen = TestScreen(typist)
        screen.press(.keyboardA)
        #expect(typist.becomeFirstResponder())
        #expect(!view.becomeFirstResponder())
        screen.press(.keyboardB)
        #expect(typist.endedKeys == [.keyboardB])
    }
}

@MainActor @Test func aSnapshotViewKeepsWhatItsViewShowed() throws {
    let card = UIView(rect(0, 0, 50, 50), color: .red).holding(UIView(rect(0, 0, 50, 10), color: .blue))
    let screen = TestScreen(card)
    screen.root.addSubview(try #require(card.snapshotView(afterScreenUpdates: true)))
    card.removeFromSuperview()
    #expect([point(25, 5), point(25, 45), point(55, 5)].map(screen.color) == [.blue, .red, .black])
}

@MainActor @Test func settingSublayersReplacesThem() {
    let view = UIView()
    let layer = CALayer()
    view.layer.addSublayer(CALayer())
    view.layer.sublayers = [layer]
    #expect(view.layer.sublayers?.count == 1)
    #expect(layer.superlayer === view.layer)
    view.layer.sublayers = nil
    #expect(layer.superlayer == nil)
}

@MainActor @Test func aDisplayLinkKeepsToItsPreferredRate() {
    let screen = TestScreen()
    var times: [TimeInterval] = []
    let link = CADisplayLink { times.append($0.timestamp) }
    link.preferredFramesPerSecond = 20
    link.add(to: .main, forMode: .common)
    screen.wait(0.21)
    #expect(times.count == 4)
    #expect(times[3] - times[0] ~= 0.15)
}

import FingertipTestSupport
import Testing

@MainActor @Suite struct AutoLayoutTests {
    let screen = TestScreen()
    var root: UIView { screen.root }

    @Test func framesFollowConstantsAndTheWindow() {
        let view = root.constrained()
        let constraints = constrain(view, by: "H:|-10-[a]-20-|", "V:|-30-[a(40)]")
        screen.wait(0)
        #expect(view.frame == rect(10, 30, 370, 40))
        constraints[0].constant = 50
        screen.resize(to: CGSize(width: 500, height: 300))
        #expect(view.frame == rect(50, 30, 430, 40))
    }

    @Test func aHigherPriorityBeatsAnyNumberOfLowerOnes() {
        let view = root.constrained()
        constrain(view, by: "[a(100@501)]", "[a(<=300)]")
        for _ in 0..<2000 { constrain(view, by: "[a(400@500)]") }
        screen.wait(0)
        #expect(view.bounds.width == 100)
        view.constraints[0].priority = .defaultLow
        screen.wait(0)
        #expect(view.bounds.width == 300)
    }

    @Test func huggingAndCompressionDecideWhoGivesWay() {
        let first = root.constrained(SizedView(100, 20))
        let second = root.constrained(SizedView(100, 20))
        constrain(first, second, by: "|[a][b]|")
        first.setContentHuggingPriority(.defaultHigh, for: .horizontal)
        first.setContentCompressionResistancePriority(.defaultLow, for: .horizontal)
        screen.wait(0)
        #expect([first, second].map(\.bounds.width) == [100, 300])
        second.size.width = 350
        screen.wait(0)
        #expect([first, second].map(\.bounds.width) == [50, 350])
    }

    @Test func noLengthGoesBelowZero() {
        let spacer = root.constrained()
        let wide = root.constrained(SizedView(500, 20))
        constrain(spacer, wide, by: "|[a][b]|")
        screen.wait(0)
        #expect(wide.frame == rect(0, 0, 400, 20))
    }

    @Test func aLabelWrapsToItsWidthAndPushesWhatIsBelow() {
        let label = root.constrained(UILabel())
        let below = root.constrained()
        label.numberOfLines = 0
        label.text = String(repeating: "finger ", count: 30)
        constrain(label, below, by: "|-20-[a]-20-|", "V:|[a][b(10)]")
        screen.wait(0)
        #expect(below.frame.minY == label.sizeThatFits(CGSize(width: 360, height: 0)).height)
        #expect(below.frame.minY > 3 * label.font.lineHeight)
        label.text = "short"
        screen.wait(0)
        #expect(below.frame.minY == 21)
    }

    @Test func baselinesLineUp() {
        let labels = [34.0, 12].map { size in
            let label = root.constrained(UILabel())
            label.font = .systemFont(ofSize: size)
            label.text = "Ag"
            return label
        }
        constrain(labels[0], labels[1], by: "|[a]-[b]", options: .alignAllFirstBaseline)
        constrain(labels[0], by: "V:|-10-[a]")
        screen.wait(0)
        #expect(abs(labels[1].frame.minY + labels[1].font.ascender - 10 - labels[0].font.ascender) < 0.5)
    }

    @Test func leadingMirrorsAndLeftDoesNot() {
        let leading = root.constrained()
        let left = root.constrained()
        constrain(leading, by: "|-10-[a(50)]-(>=20)-|")
        constrain(left, by: "|-10-[a(50)]", options: .directionLeftToRight)
        screen.wait(0)
        screen.layoutDirection = .rightToLeft
        screen.wait(0)
        #expect([leading, left].map(\.frame.minX) == [340, 10])
    }

    @Test func aConflictNamesItsConstraintsBreaksOneAndMends() {
        var reports: [[String]] = []
        screen.window.screen.layoutConflictObserver = { reports.append(["\($0)"] + $1) }
        let view = root.constrained()
        view.accessibilityIdentifier = "card"
        let constraints = constrain(view, by: "[a(100)]", "[a(>=200)]", "V:[a(5)]")
        screen.wait(0)
        #expect(reports == [["card.width >= 200.0", "card.width == 100.0"]])
        #expect(view.bounds.size == CGSize(width: 100, height: 5))
        constraints[0].isActive = false
        screen.wait(0)
        #expect(view.bounds.width == 200)
        #expect(reports.count == 1)
    }

    @Test func aForgottenMaskIsNamedAndAPassingConflictIsNot() {
        var reports: [String] = []
        screen.window.screen.layoutConflictObserver = { reports += $1 }
        let first = root.constrained()
        let second = root.constrained()
        let widths = constrain(first, second, by: "[a(100)]", "[b(100)]", "[a(b)]")
        screen.wait(0)
        widths[0].constant = 150
        widths[1].constant = 150
        screen.wait(0)
        #expect(second.bounds.width == 150)
        #expect(reports.isEmpty)
        first.translatesAutoresizingMaskIntoConstraints = true
        first.frame.size.width = 10
        screen.wait(0)
        #expect(reports.contains { $0.contains("translatesAutoresizingMaskIntoConstraints") })
    }

    @Test func nonsenseStaysInactive() {
        let view = root.constrained()
        let flawed = [
            view.widthAnchor.constraint(equalToConstant: .nan), view.topAnchor.constraint(equalTo: UIView().topAnchor),
            view.widthAnchor.constraint(equalTo: root.widthAnchor, multiplier: .infinity), NSLayoutConstraint(),
            NSLayoutConstraint(
                item: view, attribute: .top, relatedBy: .equal, toItem: root, attribute: .width, multiplier: 1,
                constant: 0),
        ]
        NSLayoutConstraint.activate(flawed)
        #expect(flawed.allSatisfy { !$0.isActive })
        for format in ["", "[a", "[nobody]", "[a(x)]", "|-[a]-|-", "[a]-(nan)-|", "Q:[a]", "[a(1e999)]"] {
            #expect(constrain(view, by: format).isEmpty)
        }
        view.widthAnchor.constraint(equalToConstant: 1e300).isActive = true
        screen.wait(0)
        #expect(view.bounds.width == 1e9)
    }

    @Test func aViewThatLeavesTakesOnlyTheConstraintsThatReachOut() {
        let card = root.constrained()
        let inner = card.constrained()
        let outer = constrain(card, by: "|-10-[a(100)]") + [inner.topAnchor.constraint(equalTo: root.topAnchor)]
        let own = constrain(inner, by: "|-5-[a]-5-|")
        NSLayoutConstraint.activate(outer)
        screen.wait(0)
        card.removeFromSuperview()
        #expect(outer.map(\.isActive) == [true, false, false])
        #expect(own.allSatisfy { $0.isActive })
        root.addSubview(card)
        card.constraints[0].constant = 60
        screen.wait(0)
        #expect(inner.bounds.width == 50)
    }

    @Test func constraintsKeepNoViewAlive() {
        weak var gone: UIView?
        do {
            let stack = root.constrained(UIStackView(arrangedSubviews: [SizedView(10, 10), UILabel()]))
            constrain(stack, by: "|-[a]-|")
            screen.wait(0)
            stack.removeFromSuperview()
            gone = stack.arrangedSubviews[0]
        }
        screen.settle()
        #expect(gone == nil)
    }

    @Test func layingOutInABlockAnimates() {
        let view = root.constrained()
        let constraints = constrain(view, by: "|-0-[a(10)]")
        screen.wait(0)
        constraints[1].constant = 100
        UIView.animate(withDuration: 1, options: .curveLinear) { view.layoutIfNeeded() }
        screen.wait(0.5)
        #expect(view.frame.minX == 100)
        #expect(abs((view.layer.presentation()?.frame.minX ?? 0) - 50) < 3)
    }

    @Test func aScrollViewTakesItsContentSizeFromConstraints() {
        let scroller = root.constrained(UIScrollView())
        let content = scroller.constrained()
        let badge = scroller.constrained(SizedView(10, 10))
        constrain(scroller, content, by: "|[a]|", "V:|[a]|", "|[b(a)]|", "V:|-10-[b(1000)]-10-|")
        badge.topAnchor.constraint(equalTo: scroller.frameLayoutGuide.topAnchor, constant: 5).isActive = true
        screen.wait(0)
        #expect(scroller.contentSize == CGSize(width: 400, height: 1020))
        scroller.contentOffset.y = 300
        screen.wait(0)
        #expect(badge.frameInWindow.minY == 5)
    }

    @Test func measuringMovesNothing() {
        let card = UIView(frame: rect(0, 0, 5, 5))
        let label = card.constrained(UILabel())
        label.numberOfLines = 0
        label.text = "one two three four five six"
        constrain(label, by: "|-10-[a]-10-|", "V:|-10-[a]-10-|")
        #expect(
            card.systemLayoutSizeFitting(UIView.layoutFittingCompressedSize).width == label.intrinsicContentSize.width
                + 20)
        let narrow = card.systemLayoutSizeFitting(
            CGSize(width: 120, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
        #expect(narrow == CGSize(width: 120, height: label.sizeThatFits(CGSize(width: 100, height: 0)).height + 20))
        #expect(label.frame == .zero)
    }

    @Test func theKeyboardGuideFollowsTheKeyboard() throws {
        final class Typed: UIView, UIKeyInput {
            var hasText = false
            override var canBecomeFirstResponder: Bool { true }
            func insertText(_ text: String) {}
            func deleteBackward() {}
        }
        let bar = root.constrained(Typed())
        constrain(bar, by: "|[a]|", "V:[a(44)]")
        bar.bottomAnchor.constraint(equalTo: root.keyboardLayoutGuide.topAnchor).isActive = true
        screen.wait(0)
        bar.becomeFirstResponder()
        screen.settle()
        #expect(try bar.frameInWindow.maxY == #require(screen.keyboardFrame).minY)
        bar.resignFirstResponder()
        screen.settle()
        #expect(bar.frame.maxY == 300)
    }

    @Test func aTreeWithoutConstraintsHasNoLayoutState() {
        root.addSubview(UIView().holding(UILabel(), UIButton(type: .system), UIScrollView()))
        screen.settle()
        screen.window.forEachInSubtree { #expect(!$0.hasLayoutState) }
    }

    @Test(arguments: 0..<15) func aHistoryOfChangesEndsAsAFreshLayoutDoes(seed: Int) {
        var random = SeededRandom(seed: seed)
        let views = (0..<10).map { _ in UIView() }
        var places: [UIView: [NSLayoutConstraint]] = [:]
        var wanted: [UIView: (anchor: UIView, step: CGFloat)] = [:]
        for view in views { root.addSubview(view) }
        for _ in 0..<60 {
            let index = random.below(views.count)
            let view = views[index]
            // Each view hangs on earlier ones only, so that there is exactly one answer.
            let earlier = random.pick([root] + views[..<index])
            NSLayoutConstraint.deactivate(places.removeValue(forKey: view) ?? [])
            if random.chance(0.3) { random.pick([root] + views[..<index]).addSubview(view) }
            view.translatesAutoresizingMaskIntoConstraints = random.chance(0.3)
            if view.translatesAutoresizingMaskIntoConstraints {
                view.frame = rect(CGFloat(random.below(50)), 0, 10, 10)
            } else {
                let step = CGFloat(random.below(50))
                wanted[view] = (earlier, step)
                places[view] = [view.leftAnchor.constraint(equalTo: earlier.leftAnchor, constant: step)]
                NSLayoutConstraint.activate(places[view] ?? [])
            }
            guard random.chance(0.6) else { continue }
            screen.wait(0)
            for (view, constraints) in places where constraints[0].isActive {
                #expect(view.frameInWindow.minX == wanted[view].map { $0.anchor.frameInWindow.minX + $0.step })
            }
        }
    }
}

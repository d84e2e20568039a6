import FingertipTestSupport
import Testing
import UIKit

@MainActor @Suite struct MonkeyTests {
    let scratch: Scratch

    init() throws { scratch = try Scratch() }

    func monkey(seed: Int, moveCount: Int) -> Monkey {
        var monkey = Monkey(seed: seed, moveCount: moveCount)
        monkey.tracePath = "\(scratch.path)/monkey.trace"
        return monkey
    }

    @Test(arguments: 1...12) func anAppThatChangesScreensFromEveryCallbackSurvives(seed: Int) throws {
        var app: RestlessApp?
        try monkey(seed: seed, moveCount: 150).run {
            let new = RestlessApp(seed: seed)
            app = new
            return new
        }
        #expect(app?.changeCount ?? 0 > 20)
        #expect(!FileManager.default.fileExists(atPath: "\(scratch.path)/monkey.trace"))
    }

    /// It fails when both of its buttons are down at once.
    @MainActor final class TwoButtons: MonkeySubject {
        struct BothDown: Error {}

        let buttons = [UIButton(frame: rect(0, 0, 200, 300)), UIButton(frame: rect(200, 0, 200, 300))]
        lazy var screen = TestScreen(buttons[0], buttons[1])

        func check() throws { if buttons.allSatisfy(\.isHighlighted) { throw BothDown() } }
    }

    @Test func aFailureShrinksToTheTouchesThatItNeedsAndReplays() throws {
        let found = thrown(MonkeyFailure.self) {
            try monkey(seed: 1, moveCount: 200).run(on: TwoButtons.init)
        }
        let failure = try #require(found)
        #expect(failure.cause is TwoButtons.BothDown)
        #expect(failure.touchCount == 2)
        #expect(throws: TwoButtons.BothDown.self) { try Monkey.replay(traceAt: failure.tracePath, on: TwoButtons()) }
    }

    func screen(onTap: @escaping (UINavigationController) -> Void) -> TestScreen {
        let first = UIViewController()
        let stack = UINavigationController(rootViewController: first)
        let button = UIButton(frame: rect(0, 100, 1280, 700))
        button.addAction(UIAction { [unowned stack] _ in onTap(stack) }, for: .touchUpInside)
        first.view.addSubview(button)
        return TestScreen(root: stack)
    }

    @Test func aScreenThatIsNeverFreedIsFound() throws {
        var hoard: [UIViewController] = []
        let found = thrown(MonkeyFailure.self) {
            try monkey(seed: 2, moveCount: 60).run {
                screen { stack in
                    hoard.append(UITableViewController())
                    stack.pushViewController(hoard[hoard.count - 1], animated: true)
                }
            }
        }
        let failure = try #require(found)
        #expect(failure.description.hasPrefix("a UITableViewController has left the screen"))
        #expect(failure.touchCount == 2)
    }

    @Test func aScreenThatTakesNoMoreTapsIsFound() throws {
        let found = thrown(MonkeyFailure.self) {
            try monkey(seed: 3, moveCount: 60).run { screen { $0.view.window?.isUserInteractionEnabled = false } }
        }
        let failure = try #require(found)
        #expect(failure.description.hasPrefix("a plain tap on a button does nothing"))
        #expect(failure.touchCount == 1)
    }
}

import Testing
import UIKit

@objc protocol DialDelegate {
    func dialDidTurn()
    @objc optional func dialDidStop()
    @objc optional func dial(_ name: String, valueAt index: Int) -> Int
    @objc optional func dialTitle(_ name: String) -> String?
    @objc optional var dialSteps: Int { get }
}

private final class Quiet: NSObject, DialDelegate {
    func dialDidTurn() {}
}

private final class Eager: UIView, DialDelegate, UIScrollViewDelegate {
    var calls = 0
    let dialSteps = 12
    var dialDidStopHandler: (() -> Void)?

    func dialDidTurn() {}
    func dialDidStop() { calls += 1 }
    func dial(_ name: String, valueAt index: Int) -> Int { 2 * index }
    func dialTitle(_ name: String) -> String? { name }
    func scrollViewDidScroll(_ scrollView: UIScrollView) { calls += 1 }
    func viewForZooming(in scrollView: UIScrollView) -> UIView? { self }
}

@MainActor @Suite struct OptionalTests {
    @Test func aMemberThatIsLeftOutGivesNil() {
        let quiet = Quiet()
        weak var delegate: DialDelegate?
        delegate = quiet
        #expect(delegate?.dialDidStop?() == nil)
        #expect(delegate?.dial?("a", valueAt: 2) ?? -1 == -1)
        #expect(delegate?.dialSteps ?? 7 == 7)
        withExtendedLifetime(quiet) {}
    }

    @Test func aMemberThatIsThereIsCalled() {
        let eager = Eager()
        let delegate: DialDelegate = eager
        delegate.dialDidStop?()
        delegate.dialDidStop!()
        eager.dialDidStopHandler?()
        let steps = delegate.dialSteps
        #expect(eager.calls == 2)
        #expect(delegate.dial!("a", valueAt: 2) + 1 == 5)
        #expect(delegate.dial?("a", valueAt: 2).description == "4")
        #expect(delegate.dialTitle?("ab")?.count == 2)
        #expect(steps.map { $0 + eager.dialSteps } == 24)
    }

    @Test func theMethodsOfUIKitsDelegatesAreCalledTheSameWay() {
        let eager = Eager()
        let scroller = UIScrollView()
        scroller.delegate = eager
        scroller.delegate?.scrollViewDidScroll?(scroller)
        (eager as UIScrollViewDelegate).scrollViewDidScroll?(scroller)
        #expect(eager.calls == 2)
        #expect(scroller.delegate?.viewForZooming?(in: scroller) === eager)
    }
}

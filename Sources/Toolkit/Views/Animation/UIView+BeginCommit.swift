import FingertipPosix

/// What lies between `beginAnimations` and `commitAnimations`. A setting counts for the changes that follow it.
@MainActor
private final class OpenAnimations: EnvironmentPart {
    @MainActor struct Block {
        let name: String?
        let context: UnsafeMutableRawPointer?
        var duration: TimeInterval = 0.2
        var delay: TimeInterval = 0
        var options: UIView.AnimationOptions = []
        var repeatCount: Double = 1
        var delegate: AnyObject?
        var willStart, didStop: Selector?
        var transaction: Transaction?

        func tell(_ selector: Selector?, _ arguments: [Any?]) {
            guard let delegate, let selector else { return }
            _ = selector.method(of: delegate)?(name, Selector.FurtherArguments(values: arguments + [context]))
        }
    }

    static var current: OpenAnimations { Environment.current.part(OpenAnimations.self) }

    private var blocks: [Block] = []

    init(in environment: Environment) {}

    func begin(_ block: Block) {
        blocks.append(block)
        change { _ in }
        // One that is never committed would animate all that the app does from then on.
        Environment.current.timeline.atNextFrame { [weak self] in
            while self?.blocks.isEmpty == false {
                Program.warnOnce("UIView.beginAnimations was called without commitAnimations")
                self?.commit()
            }
        }
    }

    func change(_ setting: (inout Block) -> Void) {
        guard var block = blocks.popLast() else { return }
        block.transaction?.commit()
        setting(&block)
        block.transaction = transaction(for: block)
        block.transaction?.begin()
        blocks.append(block)
    }

    func commit() {
        guard let block = blocks.popLast() else {
            return Program.warnOnce("UIView.commitAnimations was called without beginAnimations")
        }
        block.transaction?.commit()
        block.tell(block.willStart, [])
        guard block.didStop != nil else { return }
        let length = block.duration * block.repeatCount * (block.options.contains(.autoreverse) ? 2 : 1)
        guard length.isFinite else { return }
        DelayedAction(after: block.delay + length) { block.tell(block.didStop, [NSNumber(value: true)]) }
    }

    private func transaction(for block: Block) -> Transaction {
        UIView.transaction(
            block.duration, delay: block.delay, curve: block.options.curve,
            options: block.options.union(.allowUserInteraction),
            repeatCount: block.repeatCount, completion: nil)
    }
}

// The way to animate before there were closures.
extension UIView {
    /// A change of all that a view shows.
    public enum AnimationTransition: Int, Sendable { case none, flipFromLeft, flipFromRight, curlUp, curlDown }

    /// Has the changes up to `commitAnimations()` animated, by default for 0.2 s. The views still take touches.
    public class func beginAnimations(_ animationID: String?, context: UnsafeMutableRawPointer?) {
        OpenAnimations.current.begin(.init(name: animationID, context: context))
    }

    /// Starts the animations.
    public class func commitAnimations() { OpenAnimations.current.commit() }

    /// Sets how long they take.
    public class func setAnimationDuration(_ duration: TimeInterval) {
        OpenAnimations.current.change { $0.duration = duration }
    }

    /// Sets how long they wait.
    public class func setAnimationDelay(_ delay: TimeInterval) { OpenAnimations.current.change { $0.delay = delay } }

    /// Sets when they start.
    public class func setAnimationStart(_ startDate: Date) { setAnimationDelay(startDate.timeIntervalSinceNow) }

    /// Sets how they speed up and slow down.
    public class func setAnimationCurve(_ curve: AnimationCurve) {
        OpenAnimations.current.change {
            $0.options = $0.options.subtracting(.curveLinear).union(.init(rawValue: UInt(curve.rawValue) << 16))
        }
    }

    /// Sets how many times they run.
    public class func setAnimationRepeatCount(_ repeatCount: Float) {
        OpenAnimations.current.change { $0.repeatCount = repeatCount > 0 ? Double(repeatCount) : 1 }
    }

    /// Sets whether each run goes back again.
    public class func setAnimationRepeatAutoreverses(_ repeatAutoreverses: Bool) {
        setOption(.autoreverse, to: repeatAutoreverses)
    }

    /// Sets whether they start from what is on the screen.
    public class func setAnimationBeginsFromCurrentState(_ fromCurrentState: Bool) {
        setOption(.beginFromCurrentState, to: fromCurrentState)
    }

    /// Sets who is told of their start and their end. It is held until then.
    public class func setAnimationDelegate(_ delegate: Any?) {
        OpenAnimations.current.change { $0.delegate = delegate as AnyObject? }
    }

    /// Sets the delegate's method for their start, which may take the name and the context.
    public class func setAnimationWillStart(_ selector: Selector?) {
        OpenAnimations.current.change { $0.willStart = selector }
    }

    /// Sets its method for their end, which may take the name, whether they have finished, and the context.
    public class func setAnimationDidStop(_ selector: Selector?) {
        OpenAnimations.current.change { $0.didStop = selector }
    }

    /// Has a view flip or curl from what it shows now to what it shows at the commit.
    public class func setAnimationTransition(_ transition: AnimationTransition, for view: UIView, cache: Bool) {
        guard transition != .none, let duration = Transaction.open?.timing.duration else { return }
        self.transition(
            with: view, duration: duration, options: .init(rawValue: UInt(transition.rawValue) << 20), animations: nil)
    }

    private static func setOption(_ option: AnimationOptions, to isOn: Bool) {
        OpenAnimations.current.change { $0.options = isOn ? $0.options.union(option) : $0.options.subtracting(option) }
    }
}

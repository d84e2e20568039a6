import FingertipGeometry
import Synchronization

/// All that the views of one app, or of one test screen, share: their time, their screen and their animations.
///
/// UIKit's API reaches these through statics such as `UIScreen.main`, so one environment is current. Code that has a
/// view or a layer in hand uses that one's environment instead.
@MainActor
package final class Environment {
    private nonisolated static let currentSlot = Mutex(Environment(now: 0))
    private static var isEntered = false
    private nonisolated static let usualTraits = Traits(
        size: CGSize(width: 1024, height: 768), scale: 1, style: .light, readsFromRight: false)

    /// Any thread may ask, for `screenScale`.
    package nonisolated static var current: Environment { currentSlot.withLock { $0 } }

    package nonisolated let timeline: Timeline

    package var areAnimationsEnabled = true {
        didSet { if runner == nil { successorAnimates = areAnimationsEnabled } }
    }

    private nonisolated let scale = Atomic<CGFloat>(1)
    private nonisolated let ambientTraits = Mutex(Environment.usualTraits)
    private var parts: [any EnvironmentPart] = []
    /// The app or test screen that moves the timeline on.
    private weak var runner: AnyObject?
    /// Whoever turns animations off while nothing runs means the app or the screen that they make next.
    private var successorAnimates = true

    package nonisolated init(now: TimeInterval) { timeline = Timeline(now: now) }

    /// Pixels per point, which images default to on any thread.
    package nonisolated var screenScale: CGFloat {
        get { scale.load(ordering: .relaxed) }
        set { scale.store(newValue, ordering: .relaxed) }
    }

    /// Whether a test or a headless replay moves its clock.
    package var isVirtual: Bool { runner != nil && timeline.wallClock == nil }

    /// What dynamic colours go by now.
    package nonisolated var traits: Traits {
        get { ambientTraits.withLock { $0 } }
        set { ambientTraits.withLock { $0 = newValue } }
    }

    package nonisolated func with(_ traits: Traits, _ body: () -> Void) {
        let outer = self.traits
        guard traits != outer else { return body() }
        self.traits = traits
        body()
        self.traits = outer
    }

    /// It stays current after its screen has gone, and views that are made then must not be dark or mirrored for that.
    package nonisolated func forgetAppearance() {
        ambientTraits.withLock { traits in
            traits.style = Self.usualTraits.style
            traits.direction = Self.usualTraits.direction
            traits.contentSize = Self.usualTraits.contentSize
        }
    }

    /// Makes a new environment current, for an app or a test screen.
    package func start(for runner: AnyObject) {
        areAnimationsEnabled = Self.current.successorAnimates
        successorAnimates = true
        self.runner = runner
        activate()
    }

    /// Makes this the current environment from now on, unless code of another is running.
    package func activateIfIdle() { if !Self.isEntered { activate() } }

    /// Makes this the current environment for as long as `body` runs.
    package func enter<Result, Failure>(_ body: () throws(Failure) -> Result) throws(Failure) -> Result {
        let outer = Self.current
        let wasEntered = Self.isEntered
        activate()
        Self.isEntered = true
        defer {
            outer.activate()
            Self.isEntered = wasEntered
        }
        return try body()
    }

    /// Returns the environment's one part of a type, which is made on first use.
    package func part<Part: EnvironmentPart>(_ type: Part.Type) -> Part {
        for case let part as Part in parts { return part }
        let part = Part(in: self)
        parts.append(part)
        return part
    }

    private func activate() {
        let old = Self.current
        guard old !== self else { return }
        // The last reference to the old one must not go under the lock: a `deinit` may ask for the current one.
        withExtendedLifetime(old) { Self.currentSlot.withLock { $0 = self } }
    }
}

/// What a module further up keeps in each environment.
@MainActor
package protocol EnvironmentPart: AnyObject {
    /// The environment owns its parts, so a part may hold it only weakly.
    init(in environment: Environment)
}

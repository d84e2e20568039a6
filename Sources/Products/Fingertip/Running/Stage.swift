import FingertipWayland

/// Runs an environment, with its screen and its timeline: all of an app that lies between input and pixels.
@MainActor
package final class Stage {
    /// How long to wait for animations and timers to finish, since some never do.
    package static let settlingLimit: TimeInterval = 10

    package let environment: Environment
    package let screen: UIScreen
    package let typing: InputSession
    /// These two are for debugging.
    package var repaints: RepaintOverlay?
    package var frameLog: FrameLog?

    /// Makes a stage, whose environment becomes the current one.
    package init(now: TimeInterval = 0) {
        environment = Environment(now: now)
        screen = environment.screen
        screen.application = UIApplication.shared
        typing = environment.part(InputSession.self)
        screen.dispatcher.typing = typing
        typing.layoutForLanguage = KeyLayout.usual
        environment.start(for: self)
    }

    deinit { environment.forgetAppearance() }

    package var timeline: Timeline { environment.timeline }
    package var needsFrame: Bool { timeline.wantsFrames || screen.compositor.needsUpdate }
    package var isIdle: Bool { !needsFrame && timeline.nextTimerDeadline == nil }

    /// Brings the layers up to the present, and calls `paint` with the pixels that changed.
    package func drawFrame<Failure>(_ paint: (Region) throws(Failure) -> Void) throws(Failure) {
        timeline.beginFrame()
        Watch.compareToolkitProperties()
        let damage = screen.compositor.update()
        repaints?.show(damage)
        defer { environment.part(LateLayout.self).catchUp() }
        try paint(damage)
    }

    /// Moves a virtual clock on, calling `frame` wherever a screen would have drawn. Idle time costs nothing.
    package func advanceVirtually(to end: TimeInterval, until isDone: () -> Bool = { false }, frame: () -> Void) {
        if needsFrame { frame() }
        while timeline.now < end, !isDone() {
            let nextFrame = needsFrame ? timeline.now + timeline.frameInterval : end
            timeline.advance(to: min(end, nextFrame, timeline.nextTimerDeadline ?? end))
            if needsFrame { frame() }
        }
    }
}

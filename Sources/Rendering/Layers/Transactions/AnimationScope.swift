import FingertipEnvironment
import FingertipGeometry

/// The animation block and the Core Animation transactions that are open in an environment.
@MainActor
final class AnimationScope: EnvironmentPart {
    /// What one `CATransaction` has set, or taken on from the one around it.
    struct Level {
        var duration: TimeInterval = 0.25
        var timingFunction: CAMediaTimingFunction?
        var disablesActions = false
        var otherValues: [String: Any] = [:]
        var completion: (block: () -> Void, group: CompletionGroup)?
    }

    static var current: AnimationScope { Environment.current.part(AnimationScope.self) }

    var block: Transaction?
    var isSettling = false
    var animatesAllBareLayers = true

    /// Holds what is set outside any `begin()`, until the next frame.
    private var implicitLevel: Level?
    private var explicitLevels: [Level] = []
    private let timeline: Timeline

    init(in environment: Environment) { timeline = environment.timeline }

    var animatesBareLayers: Bool { animatesAllBareLayers || !explicitLevels.isEmpty }

    var completionGroups: [CompletionGroup] { ([implicitLevel] + explicitLevels).compactMap { $0?.completion?.group } }

    /// The innermost.
    var level: Level {
        get { explicitLevels.last ?? implicitLevel ?? Level() }
        set {
            guard explicitLevels.isEmpty else {
                explicitLevels[explicitLevels.count - 1] = newValue
                return
            }
            if implicitLevel == nil { timeline.atNextFrame { [weak self] in self?.endImplicitLevel() } }
            implicitLevel = newValue
        }
    }

    func beginLevel() {
        var inner = level
        inner.completion = nil
        explicitLevels.append(inner)
    }

    /// Returns false if none was begun.
    func endLevel() -> Bool {
        guard let ended = explicitLevels.popLast() else { return false }
        ended.completion?.group.close(on: timeline)
        return true
    }

    func endImplicitLevel() { implicitLevel.take()?.completion?.group.close(on: timeline) }

    func setCompletion(_ block: (() -> Void)?) {
        level.completion?.group.close(on: timeline)
        level.completion = block.map { block in (block, CompletionGroup { _ in block() }) }
    }

    func with<Value>(_ setting: ReferenceWritableKeyPath<AnimationScope, Value>, setTo value: Value, _ body: () -> Void)
    {
        let outer = self[keyPath: setting]
        self[keyPath: setting] = value
        body()
        self[keyPath: setting] = outer
    }
}

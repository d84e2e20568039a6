import FingertipGeometry

/// What an animation does to the values that a layer is shown with, which are held in models such as its style.
@MainActor
class Effect {
    /// Whether the layer must draw again whenever the effect moves on.
    let redraws: Bool

    fileprivate init(redraws: Bool) { self.redraws = redraws }

    func apply<Model>(to model: inout Model, at moment: Moment) {
        (self as? ModelEffect<Model>)?.change(&model, moment)
    }
}

final class ModelEffect<Model>: Effect {
    fileprivate let change: (inout Model, Moment) -> Void

    init(redraws: Bool = false, _ change: @escaping (inout Model, Moment) -> Void) {
        self.change = change
        super.init(redraws: redraws)
    }
}

/// Effects that are always at the same moment.
final class CombinedEffect: Effect {
    private let parts: [Effect]

    init(_ parts: [Effect]) {
        self.parts = parts
        super.init(redraws: parts.contains(where: \.redraws))
    }

    override func apply<Model>(to model: inout Model, at moment: Moment) {
        for part in parts { part.apply(to: &model, at: moment) }
    }
}

/// Effects that each have a timing of their own within the group's.
final class GroupEffect: Effect {
    private let members: [(effect: Effect, timing: AnimationTiming)]

    init(_ members: [(effect: Effect, timing: AnimationTiming)]) {
        self.members = members
        super.init(redraws: members.contains { $0.effect.redraws })
    }

    override func apply<Model>(to model: inout Model, at moment: Moment) {
        // A member that ends with the group is still there when the group holds its end.
        let time = min(moment.progress.x * moment.duration, moment.duration - 1e-8)
        for (effect, timing) in members {
            if let own = timing.moment(at: time) { effect.apply(to: &model, at: own) }
        }
    }
}

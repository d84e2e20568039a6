/// A force or a rule that an animator applies to items. Subclass it to bundle several.
@MainActor @preconcurrency
open class UIDynamicBehavior: NSObject {
    /// Called after each frame of the animation.
    open var action: (() -> Void)?

    /// The behaviours that it bundles.
    open private(set) var childBehaviors: [UIDynamicBehavior] = []

    /// The animator that it is in.
    open private(set) weak var dynamicAnimator: UIDynamicAnimator?
    final var members: [any UIDynamicItem] = [] { didSet { dynamicAnimator?.behaviorsDidChange() } }

    /// Makes a behaviour that does nothing.
    public override init() {}

    /// Bundles another behaviour.
    open func addChildBehavior(_ behavior: UIDynamicBehavior) {
        guard !childBehaviors.contains(behavior), !behavior.family.contains(self) else { return }
        childBehaviors.append(behavior)
        behavior.join(dynamicAnimator)
        dynamicAnimator?.behaviorsDidChange()
    }

    /// Takes one out.
    open func removeChildBehavior(_ behavior: UIDynamicBehavior) {
        guard let index = childBehaviors.firstIndex(of: behavior) else { return }
        childBehaviors.remove(at: index).join(nil)
        dynamicAnimator?.behaviorsDidChange()
    }

    /// It is about to be added to an animator, or for nil removed.
    open func willMove(to dynamicAnimator: UIDynamicAnimator?) {}
    final var family: [UIDynamicBehavior] { [self] + childBehaviors.flatMap(\.family) }
    final var bodies: [Body] { members.compactMap { dynamicAnimator?.body(of: $0) } }

    final func join(_ animator: UIDynamicAnimator?) {
        for behavior in family where behavior.dynamicAnimator !== animator {
            behavior.willMove(to: animator)
            behavior.dynamicAnimator = animator
        }
    }

    final func add(_ item: any UIDynamicItem) { if !members.contains(where: { $0 === item }) { members.append(item) } }

    final func remove(_ item: any UIDynamicItem) { members.removeAll { $0 === item } }

    final func wake() { dynamicAnimator?.wake() }

    /// Changes the speeds of its bodies for one step.
    func applyForces(for time: CGFloat) {}

    /// Corrects those speeds so that its rule holds. It is called several times in a step.
    func constrain(for time: CGFloat) {}
}

/// The size classes for which a storyboard has another value. It is not for your own use.
public struct SizeCondition {
    private let height, width: UIUserInterfaceSizeClass?
    private let idiom: UIUserInterfaceIdiom?

    /// Makes a condition. Nil stands for any.
    public init(
        height: UIUserInterfaceSizeClass? = nil, idiom: UIUserInterfaceIdiom? = nil,
        width: UIUserInterfaceSizeClass? = nil
    ) {
        self.height = height
        self.idiom = idiom
        self.width = width
    }

    fileprivate func holds(for traits: Traits) -> Bool {
        height ?? traits.verticalSizeClass == traits.verticalSizeClass && idiom ?? traits.idiom == traits.idiom
            && width ?? traits.horizontalSizeClass == traits.horizontalSizeClass
    }
}

/// Keeps the views of one part of a storyboard in step with their size classes.
///
/// Of the choices for one property or one member, the last that holds counts. Something is set only when another choice
/// comes to count, so what the app has changed stays until then.
@MainActor
final class SizeVariations {
    /// The first of `choices` is what holds otherwise.
    private struct Rule {
        var choices: [(condition: SizeCondition, apply: () -> Void)]
        var current = 0
    }

    private struct Subject: Hashable {
        let object: ObjectIdentifier
        let path: AnyKeyPath?
    }

    private var rules: [Rule] = []
    private var places: [Subject: Int] = [:]
    /// Constraints that are not installed now, whatever their items are.
    private var uninstalled: Set<NSLayoutConstraint> = []
    /// Those that went with a view, and come back with it.
    private var suspended: Set<NSLayoutConstraint> = []
    private var constraints: [NSLayoutConstraint] = []

    func vary<Object: AnyObject, Value>(
        _ object: Object, _ path: ReferenceWritableKeyPath<Object, Value>, to value: Value,
        when condition: SizeCondition
    ) {
        let usual = object[keyPath: path]
        add(condition, for: Subject(object: ObjectIdentifier(object), path: path)) { [weak object] isUsual in
            object?[keyPath: path] = isUsual ? usual : value
        }
    }

    /// The member is a subview or a constraint. It is kept alive while it is not installed.
    func install(_ member: NSObject, _ isInstalled: Bool, when condition: SizeCondition) {
        let change =
            (member as? UIView).map(installer) ?? { [unowned self] in install(member as? NSLayoutConstraint, $0) }
        add(condition, for: Subject(object: ObjectIdentifier(member), path: nil)) { isUsual in
            change(isUsual || isInstalled)
        }
    }

    /// From now on the view holds this.
    func start(in view: UIView?, constraints: [NSLayoutConstraint]) {
        guard let view, !rules.isEmpty else { return }
        self.constraints = constraints
        follow(view.traits)
        view.registerForTraitChanges([UITraitHorizontalSizeClass.self, UITraitVerticalSizeClass.self]) {
            (view: UIView, _) in
            self.follow(view.traits)
        }
    }

    private func add(_ condition: SizeCondition, for subject: Subject, apply: @escaping (_ isUsual: Bool) -> Void) {
        let place = places[subject] ?? rules.count
        if places.updateValue(place, forKey: subject) == nil {
            rules.append(Rule(choices: [(SizeCondition(), { apply(true) })]))
        }
        rules[place].choices.append((condition, { apply(false) }))
    }

    private func follow(_ traits: Traits) {
        for index in rules.indices {
            let choice = rules[index].choices.lastIndex { $0.condition.holds(for: traits) } ?? 0
            if choice != exchange(&rules[index].current, with: choice) { rules[index].choices[choice].apply() }
        }
        for constraint in suspended where Self.canActivate(constraint) {
            suspended.remove(constraint)
            constraint.isActive = !uninstalled.contains(constraint)
        }
    }

    private func install(_ constraint: NSLayoutConstraint?, _ isInstalled: Bool) {
        guard let constraint else { return }
        constraint.isActive = false
        if isInstalled {
            uninstalled.remove(constraint)
            suspended.insert(constraint)
        } else {
            uninstalled.insert(constraint)
        }
    }

    private func installer(of view: UIView) -> (Bool) -> Void {
        let siblings = (view.superview as? UIStackView)?.arrangedSubviews ?? view.superview?.subviews ?? []
        let earlier = siblings.prefix { $0 !== view }.map(ObjectIdentifier.init)
        return { [unowned self, weak parent = view.superview] isInstalled in
            guard let parent, isInstalled != (view.superview === parent) else { return }
            guard isInstalled else {
                let active = constraints.filter(\.isActive)
                view.removeFromSuperview()
                return suspended.formUnion(active.filter { !$0.isActive })
            }
            let stack = parent as? UIStackView
            let last = (stack?.arrangedSubviews ?? parent.subviews).lastIndex { earlier.contains(ObjectIdentifier($0)) }
            let index = last.map { $0 + 1 } ?? 0
            if let stack { stack.insertArrangedSubview(view, at: index) } else { parent.insertSubview(view, at: index) }
        }
    }

    private static func canActivate(_ constraint: NSLayoutConstraint) -> Bool {
        let roots = [constraint.firstItem, constraint.secondItem].compactMap { item in
            (item as? UIView ?? (item as? UILayoutGuide)?.owningView).map {
                Array(sequence(first: $0, next: \.superview)).last
            }
        }
        return roots.first == roots.last
    }
}

import FingertipGeometry

/// A property of a layer that can animate, with the place of its value in one of the layer's models.
@MainActor
struct LayerProperty<Layer: CALayer, Model, Value: Animatable> {
    /// What a change in an animation block does to the tracks that are running on the property.
    enum Blending {
        /// It joins them, which keeps motion smooth.
        case additive
        /// It takes their place, and starts from what they show.
        case replacing
    }

    let name: String
    let model: ReferenceWritableKeyPath<Layer, Model>
    let path: WritableKeyPath<Model, Value>
    /// Nil if animation blocks leave the property alone.
    let blending: Blending?
    let redraws: Bool
    /// Where a layer has more to do than to store the value.
    var setter: ((Layer, Value) -> Void)?

    private let storage: ReferenceWritableKeyPath<Layer, Value>
    private let actionKey: String

    init(
        _ name: String, in model: ReferenceWritableKeyPath<Layer, Model>, at path: WritableKeyPath<Model, Value>,
        blending: Blending? = nil, redraws: Bool = false, setter: ((Layer, Value) -> Void)? = nil
    ) {
        self.name = name
        self.model = model
        self.path = path
        self.blending = blending
        self.redraws = redraws
        self.setter = setter
        storage = model.appending(path: path)
        actionKey = String(name.prefix { $0 != "." })
    }

    /// Gives the model a new value. The picture follows gradually if a block is open or the layer has an action for
    /// it, and otherwise at once, which ends what blocks were doing to the property.
    func change(to value: Value, in layer: Layer) {
        change(from: layer[keyPath: storage], to: value, in: layer) { layer[keyPath: storage] = value }
    }

    /// The same for what apps set in every frame. Following key paths would be half of its cost.
    func change(from old: Value, to value: Value, in layer: Layer, store: () -> Void) {
        layer.requireMainThread()
        guard old != value else { return }
        let scope = AnimationScope.current
        let action = scope.isSettling ? nil : prepareChange(to: value, in: layer, scope: scope)
        store()
        layer.appearanceChanged()
        if redraws { layer.setNeedsDisplay() }
        action?.run(forKey: actionKey, object: layer, arguments: nil)
        layer.announceChange(of: actionKey)
    }

    /// Sets the value as the layer's own setter would.
    func assign(_ value: Value, to layer: Layer) {
        if let setter { setter(layer, value) } else { change(to: value, in: layer) }
    }

    func presentedValue(in layer: Layer) -> Value { layer.presented(layer[keyPath: model])[keyPath: path] }

    func effect(_ change: @escaping (_ beneath: Value, Moment) -> Value) -> Effect {
        ModelEffect<Model>(redraws: redraws) { [path] in $0[keyPath: path] = change($0[keyPath: path], $1) }
    }

    /// Returns the action to run once the value has changed.
    private func prepareChange(to value: Value, in layer: Layer, scope: AnimationScope) -> (any CAAction)? {
        let isRefused = layer.owner == nil && scope.level.disablesActions
        guard let blending, let block = scope.block, !isRefused, block.takesUp(layer) else {
            let action =
                layer.mayHaveActions && !scope.level.disablesActions ? layer.preparedAction(forKey: actionKey) : nil
            endBlocks(in: layer)
            return action
        }
        let start = blending == .additive ? layer[keyPath: storage] : presentedValue(in: layer)
        if blending == .replacing { endBlocks(in: layer) }
        block.add(PropertyChange(property: self, target: layer, from: start, to: value))
        return nil
    }

    private func endBlocks(in layer: Layer) { layer.removeTracks { $0.isFromBlock && $0.key == name } }
}

/// A property as a string finds it.
@MainActor
protocol KeyedProperty {
    var name: String { get }

    func boxedValue(in layer: CALayer, asPresented: Bool) -> Any?

    /// Returns false if the value does not suit the property.
    func assign(boxed: Any?, to layer: CALayer) -> Bool

    func component(named name: String) -> (any KeyedProperty)?

    func effect(of animation: CAPropertyAnimation, on layer: CALayer, duration: TimeInterval) -> Effect?
}

extension LayerProperty: KeyedProperty {
    func boxedValue(in layer: CALayer, asPresented: Bool) -> Any? {
        (layer as? Layer).flatMap { (asPresented ? presentedValue(in: $0) : $0[keyPath: storage]).boxed }
    }

    func assign(boxed: Any?, to layer: CALayer) -> Bool {
        let nothing = (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value
        guard let layer = layer as? Layer, let value = boxed == nil ? nothing : boxed.flatMap({ Value(boxed: $0) })
        else { return false }
        assign(value, to: layer)
        return true
    }

    func component(named name: String) -> (any KeyedProperty)? {
        switch Value.component(named: name) {
        case let part as WritableKeyPath<Value, CGFloat>: narrowed(to: part)
        case let part as WritableKeyPath<Value, CGPoint>: narrowed(to: part)
        case let part as WritableKeyPath<Value, CGSize>: narrowed(to: part)
        default: nil
        }
    }

    func effect(of animation: CAPropertyAnimation, on layer: CALayer, duration: TimeInterval) -> Effect? {
        guard let layer = layer as? Layer else { return nil }
        let shownStyle = layer.shown.scale == nil ? nil : layer.shown.style as? Model
        return animation.change(lastShown: shownStyle?[keyPath: path] ?? presentedValue(in: layer), duration: duration)
            .map(effect)
    }

    private func narrowed<Part: Animatable>(to part: WritableKeyPath<Value, Part>) -> any KeyedProperty {
        LayerProperty<Layer, Model, Part>(name, in: model, at: path.appending(path: part), redraws: redraws) {
            layer, value in
            var whole = layer[keyPath: storage]
            whole[keyPath: part] = value
            assign(whole, to: layer)
        }
    }
}

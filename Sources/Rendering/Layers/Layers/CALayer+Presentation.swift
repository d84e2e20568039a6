extension CALayer {
    /// Returns a detached layer with the values that are on the screen now, partway through any animation.
    ///
    /// It is of the layer's own class if that has an `AnimatableProperty`, and else of the nearest of the library's.
    public func presentation() -> CALayer? { presentationCopy() }

    func presentationCopy(of layerClass: CALayer.Type? = nil) -> CALayer {
        let model = presentedLayer ?? self
        let copy = (layerClass ?? (declaresProperties ? type(of: self) : libraryClass)).init()
        copy.takeValues(of: model, asPresented: true)
        copy.presentedLayer = model
        return copy
    }

    /// Returns a model of this layer's, as it is or as it is shown.
    func reading<Model>(_ model: Model, asPresented: Bool) -> Model { asPresented ? presented(model) : model }

    func takeOwnValues(of other: CALayer, asPresented: Bool) {
        name = other.name
        style = asPresented ? other.presentedStyle() : other.style
        lens = other.reading(other.lens, asPresented: asPresented)
        shadowStyle = other.reading(other.shadowStyle, asPresented: asPresented)
        contentsSource.placed = other.reading(other.contentsSource.placed, asPresented: asPresented)
        ownValues = other.reading(other.ownValues, asPresented: asPresented)
    }
}

/// Gives a layer's presentation and its model the layer's own type.
@MainActor @preconcurrency
public protocol PresentableLayer: CALayer {}

extension CALayer: PresentableLayer {}

extension PresentableLayer {
    /// Returns the presentation as a layer of this one's class, which is made with `init()`.
    public func presentation() -> Self? { presentationCopy(of: type(of: self)) as? Self }

    /// Returns the layer that this one is the presentation of, or else this one.
    public func model() -> Self { presentedLayer as? Self ?? self }
}

// Swift calls `init()` on a metatype only if that is `required`, which UIKit code never writes, and it refuses the call
// in a protocol extension too. A convenience initializer does dispatch on the metatype that it is given, so a static
// method, which passes the metatype the same way, is linked to one. The tests of a `@main` delegate and of actions with
// another sender fail if a compiler changes that.

extension UIResponder {
    @_silgen_name("fingertip_instantiate_responder") @inline(never)
    package convenience init(dispatchingOnMetatype: Void) { self.init() }

    @_silgen_name("fingertip_instantiate_responder")
    package static func instantiate() -> UIResponder
}

extension UIGestureRecognizer {
    @_silgen_name("fingertip_instantiate_recognizer") @inline(never)
    package convenience init(dispatchingOnMetatype: Void) { self.init(target: nil, action: nil) }

    @_silgen_name("fingertip_instantiate_recognizer")
    package static func instantiate() -> UIGestureRecognizer
}

extension UIView {
    @_silgen_name("fingertip_instantiate_view") @inline(never)
    package convenience init(dispatchingOnViewType: Void) { self.init(frame: .zero) }

    @_silgen_name("fingertip_instantiate_view")
    package static func instantiateView() -> UIView
}

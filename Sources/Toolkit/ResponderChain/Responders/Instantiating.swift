// Makes objects of a class that is known only at run time: an app's delegate, a registered cell, `type.init()`.
//
// Swift calls an initializer on a metatype only if it is `required`. UIKit's are not, so apps never write that word, and
// programs that do without the plugin have nobody to add it. A convenience initializer does dispatch on the metatype
// that it is given, so a static method, which passes the metatype and its owned arguments alike, is linked to one.
//
// This is the only file with `@_silgen_name`. `InstantiatingTests` fails if a compiler changes any of these calls.

extension NSObject {
    package static func instantiate() -> NSObject {
        ClassDescription.of(self).initializer?() as? NSObject ?? instantiateByOverride()
    }

    @_silgen_name("fingertip_instantiate_object") @inline(never)
    package convenience init(dispatching: Void) { self.init() }

    @_silgen_name("fingertip_instantiate_object")
    static func instantiateByOverride() -> NSObject
}

extension UIView {
    @_silgen_name("fingertip_instantiate_view") @inline(never)
    package convenience init(dispatchingWithFrame frame: CGRect) { self.init(frame: frame) }

    @_silgen_name("fingertip_instantiate_view")
    package static func instantiate(frame: CGRect) -> UIView
}

extension UIViewController {
    @_silgen_name("fingertip_instantiate_controller") @inline(never)
    package convenience init(dispatchingWithNibName name: String?, bundle: Bundle?) {
        self.init(nibName: name, bundle: bundle)
    }

    @_silgen_name("fingertip_instantiate_controller")
    package static func instantiate(nibName: __owned String?, bundle: __owned Bundle?) -> UIViewController
}

extension UITableViewCell {
    @_silgen_name("fingertip_instantiate_table_cell") @inline(never)
    package convenience init(dispatchingWithStyle style: CellStyle, reuseIdentifier: String?) {
        self.init(style: style, reuseIdentifier: reuseIdentifier)
    }

    @_silgen_name("fingertip_instantiate_table_cell")
    package static func instantiate(style: CellStyle, reuseIdentifier: __owned String?) -> UITableViewCell
}

extension UITableViewHeaderFooterView {
    @_silgen_name("fingertip_instantiate_table_header") @inline(never)
    package convenience init(dispatchingWithIdentifier identifier: String?) { self.init(reuseIdentifier: identifier) }

    @_silgen_name("fingertip_instantiate_table_header")
    package static func instantiate(reuseIdentifier: __owned String?) -> UITableViewHeaderFooterView
}

extension UIStoryboardSegue {
    @_silgen_name("fingertip_instantiate_segue") @inline(never)
    package convenience init(
        dispatchingWithIdentifier identifier: String?, source: UIViewController, destination: UIViewController
    ) {
        self.init(identifier: identifier, source: source, destination: destination)
    }

    @_silgen_name("fingertip_instantiate_segue")
    package static func instantiate(
        identifier: __owned String?, source: __owned UIViewController, destination: __owned UIViewController
    ) -> UIStoryboardSegue
}

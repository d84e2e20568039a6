import Glibc

/// A library that is loaded when it is first needed, so that an app which does without it neither needs it nor pays for it.
package struct SharedLibrary: @unchecked Sendable {
    package struct Missing: Error, CustomStringConvertible {
        package let description: String
    }

    private let handle: UnsafeMutableRawPointer

    /// Loads the first of `names` that has `newestFunction`, the last one that the library gained of those that we call.
    package init(
        _ names: String..., having newestFunction: String, neededFor purpose: String, from debianPackage: String
    ) throws(Missing) {
        guard
            let handle = names.lazy.compactMap({ dlopen($0, RTLD_LAZY) }).first(where: {
                dlsym($0, newestFunction) != nil
            })
        else {
            throw Missing(description: "\(purpose) needs \(names[0]); install \(debianPackage)")
        }
        self.handle = handle
    }

    /// A function of the library, or of one that it depends on. `Function` must be `@convention(c)`.
    package subscript<Function>(name: String, _: Function.Type = Function.self) -> Function {
        guard let address = dlsym(handle, name) else { preconditionFailure("no library has \(name)") }
        return unsafeBitCast(address, to: Function.self)
    }
}

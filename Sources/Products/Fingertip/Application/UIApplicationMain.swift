import FingertipPosix

// swift-format-ignore: AlwaysUseLowerCamelCase
/// Runs an app from `main.swift`, with the classes that `NSStringFromClass` has named, and then ends the process.
@MainActor @preconcurrency @discardableResult
public func UIApplicationMain(
    _ argc: Int32, _ argv: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>?, _ principalClassName: String?,
    _ delegateClassName: String?
) -> Int32 {
    func fail(_ name: String?, isNot kind: String) -> Never {
        Program.warn(
            "UIApplicationMain: \(name ?? "nil") does not name \(kind); write NSStringFromClass(YourClass.self)")
        exit(1)
    }
    guard
        let delegateClass = delegateClassName.flatMap(NSClassFromString)
            as? any (NSObject & UIApplicationDelegate).Type
    else { fail(delegateClassName, isNot: "an NSObject that adopts UIApplicationDelegate") }
    let applicationClass = principalClassName.flatMap(NSClassFromString) as? UIApplication.Type
    if principalClassName != nil, applicationClass == nil {
        fail(principalClassName, isNot: "a subclass of UIApplication")
    }
    UIApplication.main(delegateClass: delegateClass, applicationClass: applicationClass)
    exit(0)
}

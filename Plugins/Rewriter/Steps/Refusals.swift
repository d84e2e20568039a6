import SwiftSyntax

/// Finds swizzling, which needs the Objective-C runtime, and says what to write instead.
struct Refusals {
    private static let names: Set = [
        "method_exchangeImplementations", "method_setImplementation", "class_replaceMethod", "class_addMethod",
        "object_setClass",
    ]

    let file: SourceFile

    func check() {
        var told: Set<SyntaxIdentifier?> = []
        for use in file.nodes(DeclReferenceExprSyntax.self) where Self.names.contains(use.baseName.text) {
            // One error for each function will do.
            let place =
                use.ancestors(MemberBlockItemSyntax.self).first?.id ?? use.ancestors(CodeBlockItemSyntax.self).last?.id
            guard told.insert(place).inserted else { continue }
            file.refuse(use, "methods cannot be swizzled; override the method in a subclass, and use that subclass")
        }
    }
}

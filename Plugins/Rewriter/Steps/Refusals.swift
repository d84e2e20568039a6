import SwiftSyntax

/// Finds what needs the Objective-C runtime or Interface Builder, and says what to write instead.
struct Refusals {
    private enum Topic: String {
        case swizzling = "methods cannot be swizzled; override the method in a subclass, and use that subclass"

        case storyboards = "there are no storyboards or nibs; make the controller or the view in code"
    }

    private static let names: [String: Topic] = [
        "method_exchangeImplementations": .swizzling, "method_setImplementation": .swizzling,
        "class_replaceMethod": .swizzling,
        "class_addMethod": .swizzling, "object_setClass": .swizzling, "UIStoryboard": .storyboards,
        "UIStoryboardSegue": .storyboards,
        "UINib": .storyboards, "loadNibNamed": .storyboards, "performSegue": .storyboards,
        "instantiateViewController": .storyboards,
        "instantiateInitialViewController": .storyboards,
    ]

    let file: SourceFile

    func check() {
        var findings: [(node: Syntax, topic: Topic)] = file.nodes(TokenSyntax.self).compactMap { token in
            let isUse =
                token.parent?.is(DeclReferenceExprSyntax.self) == true
                || token.parent?.is(IdentifierTypeSyntax.self) == true
            return isUse ? Self.names[token.text].map { (Syntax(token), $0) } : nil
        }
        findings += file.nodes(FunctionCallExprSyntax.self).compactMap { call in
            topic(of: call).map { (Syntax(call), $0) }
        }
        var told: Set<[AnyHashable]> = []
        for (node, topic) in findings.sorted(by: { $0.node.position < $1.node.position }) {
            // One error for each function will do.
            let place =
                node.ancestors(MemberBlockItemSyntax.self).first?.id
                ?? node.ancestors(CodeBlockItemSyntax.self).last?.id
            if told.insert([place, topic]).inserted { file.refuse(node, topic.rawValue) }
        }
    }

    private func topic(of call: FunctionCallExprSyntax) -> Topic? {
        let first = call.arguments.first?.expression
        return call.labels.first == "nibName" && first?.is(StringLiteralExprSyntax.self) == true ? .storyboards : nil
    }
}

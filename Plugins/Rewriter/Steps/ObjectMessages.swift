import SwiftSyntax

/// Lets any object, and any class, be sent what `NSObject` understands, as on iOS.
struct ObjectMessages {
    private static let messages: Set = [
        "perform", "performSelector", "responds", "isKind", "isMember", "isEqual", "value", "setValue",
    ]

    let file: SourceFile
    let index: Index

    func rewrite() {
        for call in file.nodes(FunctionCallExprSyntax.self) { rewriteMessage(call) }
    }

    private func rewriteMessage(_ call: FunctionCallExprSyntax) {
        guard let access = call.calledExpression.as(MemberAccessExprSyntax.self), let base = access.base,
            let name = call.calledName
        else { return }
        if name == "description", call.arguments.isEmpty, index.members(named: name).allSatisfy({ $0.labels == nil }) {
            file.insert("String(reflecting: ", before: base)
            file.replace(from: access.period, through: call, with: ".self)")
        } else if Self.messages.contains(name), !call.arguments.isEmpty, index.mayBeAnyObject(base),
            index.members(named: name).allSatisfy({ $0.labels != call.labels })
        {
            file.insert("Rewritten.object(", before: base)
            file.insert(base.isChain && base.withoutMark.id == base.id ? ")?" : ")", after: base.withoutMark)
        }
    }

}

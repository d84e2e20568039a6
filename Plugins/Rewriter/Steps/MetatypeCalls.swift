import SwiftSyntax

/// Lets UIKit's initializers be called on a class that is a value or a generic parameter, though none is `required`.
struct MetatypeCalls {
    private static let shapes: Set<[String]> = [
        [], ["frame"], ["nibName", "bundle"], ["style", "reuseIdentifier"], ["reuseIdentifier"],
    ]

    let file: SourceFile
    let index: Index

    func rewrite() {
        for call in file.nodes(FunctionCallExprSyntax.self)
        where Self.shapes.contains(call.labels) && canMoveIntoClosure(call) {
            if let access = call.calledExpression.as(MemberAccessExprSyntax.self),
                access.declName.baseName.text == "init"
            {
                access.base.map { rewrite(call, on: $0, period: access.period) }
            } else if let name = call.calledExpression.as(DeclReferenceExprSyntax.self), standsForAnyClass(name) {
                file.insert("Rewritten.make(", before: name)
                file.insert(".self, { made in made.init", after: name)
                file.insert(" })", after: call)
            }
        }
    }

    private func rewrite(_ call: FunctionCallExprSyntax, on base: ExprSyntax, period: TokenSyntax) {
        let isParameter = base.as(DeclReferenceExprSyntax.self).map(standsForAnyClass) == true
        guard isParameter || isValue(base) else { return }
        guard isOptional(base) else {
            file.insert("Rewritten.make(", before: base)
            file.replace(period, with: "\(isParameter ? ".self" : ""), { made in made.")
            return file.insert(" })", after: call)
        }
        file.insert("(", before: base)
        base.as(OptionalChainingExprSyntax.self).map { file.remove($0.questionMark) }
        file.replace(period, with: ").map({ type in Rewritten.make(type, { made in made.")
        file.insert(call.parent?.is(MemberAccessExprSyntax.self) == true ? " }) })?" : " }) })", after: call)
    }

    private func canMoveIntoClosure(_ call: FunctionCallExprSyntax) -> Bool {
        let marks = call.ancestors.prefix { !$0.is(CodeBlockItemSyntax.self) }
        let words = call.arguments.tokens(viewMode: .sourceAccurate).map(\.text)
        return call.trailingClosure == nil
            && !marks.contains { $0.is(TryExprSyntax.self) || $0.is(AwaitExprSyntax.self) }
            && !words.contains { $0.hasPrefix("$") || ["try", "await", "made", "type"].contains($0) }
    }

    /// As opposed to the name of a type, or to one initializer that calls another.
    private func isValue(_ base: ExprSyntax) -> Bool {
        if base.trimmedDescription == "self" {
            return base.ancestors(InitializerDeclSyntax.self).isEmpty && isInClass(base)
        }
        let inner = base.withoutMark.withoutParentheses
        if let name = inner.as(MemberAccessExprSyntax.self)?.declName ?? inner.as(DeclReferenceExprSyntax.self) {
            return name.baseName.text != "self" && name.baseName.text.first { $0 != "_" }?.isUppercase != true
        }
        return inner.is(FunctionCallExprSyntax.self) || inner.is(SubscriptCallExprSyntax.self)
            || inner.is(SequenceExprSyntax.self)
    }

    /// Whether the call is part of an optional chain.
    private func isOptional(_ base: ExprSyntax) -> Bool {
        if base.is(OptionalChainingExprSyntax.self) { return true }
        let inner =
            base.as(MemberAccessExprSyntax.self)?.base ?? base.as(FunctionCallExprSyntax.self)?.calledExpression
            ?? base.as(SubscriptCallExprSyntax.self)?.calledExpression
            ?? base.as(ForceUnwrapExprSyntax.self)?.expression
        return inner.map(isOptional) == true
    }

    /// Whether it is `Self` in a class, or a generic parameter or an associated type that may be one.
    private func standsForAnyClass(_ reference: DeclReferenceExprSyntax) -> Bool {
        let name = reference.baseName.text
        if name == "Self" { return isInClass(reference) }
        return reference.ancestors.contains { scope in
            let parameters =
                scope.asProtocol((any WithGenericParametersSyntax).self)?.genericParameterClause?.parameters
                ?? scope.as(ExtensionDeclSyntax.self).flatMap { index.declaration(ofClass: $0.typeName) }?
                .genericParameterClause?.parameters
            return parameters?.contains { $0.name.text == name } == true
        }
    }

    private func isInClass(_ node: some SyntaxProtocol) -> Bool {
        guard let group = node.enclosingGroup else { return false }
        return index.isObject(group.typeName) || index.isProtocol(group.typeName) || group.typeName.hasPrefix("UI")
            || group.typeName == "NSObject"
    }
}

import SwiftSyntax

/// Turns `#selector`, and a selector's name in a string, into a `Selector` that holds both the name and the method.
struct Selectors {
    let file: SourceFile
    let index: Index

    func rewrite() {
        for macro in file.nodes(MacroExpansionExprSyntax.self) where macro.macroName.text == "selector" {
            guard let code = macro.arguments.first.flatMap(selector(for:)) else {
                file.refuse(macro, "#selector has to name a method or a property, as in #selector(MyView.tap(_:))")
                continue
            }
            file.replace(macro, with: code)
        }
        for call in file.nodes(FunctionCallExprSyntax.self)
        where ["Selector", "NSSelectorFromString"].contains(call.calledName) {
            guard call.labels == ["_"], let argument = call.arguments.first?.expression.withoutParentheses else {
                continue
            }
            if let name = argument.as(StringLiteralExprSyntax.self)?.representedLiteralValue {
                file.replace(call, with: selector(named: name, at: call))
            } else if argument.is(StringLiteralExprSyntax.self) || call.calledName == "NSSelectorFromString" {
                file.refuse(
                    call,
                    "no method can be found by a name that is made at run time; choose among #selector(...) values")
            }
        }
    }

    private func selector(for argument: LabeledExprSyntax) -> String? {
        // An overloaded method is picked with `as`.
        let parts = argument.expression.as(SequenceExprSyntax.self).map { Array($0.elements) } ?? [argument.expression]
        let access = parts[0].withoutParentheses.as(MemberAccessExprSyntax.self)
        guard let reference = access?.declName ?? parts[0].withoutParentheses.as(DeclReferenceExprSyntax.self) else {
            return nil
        }
        let name = reference.baseName.text
        let type = typeName(for: access?.base, at: argument)
        if let accessor = argument.label?.text {
            let selectorName = accessor == "setter" ? "set\(name.prefix(1).uppercased())\(name.dropFirst()):" : name
            return type.map { "Selector(named: \"\(selectorName)\", \(accessor): \\\($0).\(name))" }
        }
        let labels = reference.argumentNames?.arguments.map(\.name.text)
        let known = parts.count == 1 ? method(named: name, labels: labels, of: type) : nil

        let selectorName = known?.selectorName ?? Member.selectorName(for: name, labels: labels ?? [])
        let method = known.map(boundMethod) ?? "target.\(reference.trimmed)" + cast(to: parts.last)
        if let type {
            let selector = code(selectorName, type: type + (known?.isStatic == true ? ".Type" : ""), method: method)
            guard known?.isOptional ?? isProtocolOfUIKit(type), known?.isStatic != true else { return selector }
            return "\(selector).optional(\((known?.fullName ?? reference.trimmedDescription).debugDescription))"
        }
        guard let base = access?.base else { return nil }
        let value = base.as(OptionalChainingExprSyntax.self)?.expression ?? base
        return "Selector(named: \"\(selectorName)\", of: \(value.trimmed), { target in \(method) })"
    }

    /// A name that no method here has gives a selector to which nothing responds.
    private func selector(named name: String, at call: FunctionCallExprSyntax) -> String {
        let candidates = index.ownMembers.filter {
            $0.labels != nil && $0.isMarkedForObjectiveC && $0.selectorName == name
        }
        let lineage = index.lineage(of: call.enclosingGroup?.typeName ?? "")
        guard let method = candidates.first(where: { lineage.contains($0.owner) }) ?? candidates.first else {
            return "Selector(named: \(name.debugDescription))"
        }
        if method.isPrivate, method.file !== file || (method.access == "private" && method.owner != lineage[0]) {
            file.refuse(
                call, "\(method.owner).\(method.name) is private; make it internal, so that a selector can reach it")
        }
        return code(name, type: method.owner + (method.isStatic ? ".Type" : ""), method: boundMethod(method))
    }

    private func code(_ name: String, type: String, method: String) -> String {
        "Selector(named: \"\(name)\", { (target: \(type)) in \(method) })"
    }

    /// A method that was named by way of its type takes the target first; ours has it already.
    private func cast(to part: ExprSyntax?) -> String {
        guard let type = part?.as(TypeExprSyntax.self)?.type else { return "" }
        let bound = type.as(FunctionTypeSyntax.self)?.returnClause.type.as(FunctionTypeSyntax.self)
        return " as \(bound?.trimmedDescription ?? type.trimmedDescription)"
    }

    private func boundMethod(_ method: Member) -> String {
        let labels = method.labels ?? []
        guard labels.isEmpty else { return "target.`\(method.name)`(\(labels.map { "\($0):" }.joined()))" }
        let hasOverloads = index.members(named: method.name).contains { $0.labels != [] }
        return "target.`\(method.name)`" + (hasOverloads && !method.isOptional ? " as () -> \(method.valueType)" : "")
    }

    /// Nil if the method is reached through a value.
    private func typeName(for base: ExprSyntax?, at place: some SyntaxProtocol) -> String? {
        guard let base, !base.isSelf, !["Self", "type(of: self)"].contains(base.trimmedDescription) else {
            guard let group = place.enclosingGroup else { return nil }
            if group.is(ProtocolDeclSyntax.self) || index.isProtocol(group.typeName) { return "Self" }
            return group.asProtocol((any NamedDeclSyntax).self)?.name.text ?? group.typeName
        }
        let last = base.as(MemberAccessExprSyntax.self)?.declName ?? base.as(DeclReferenceExprSyntax.self)
        if last?.baseName.text == "self" { return base.as(MemberAccessExprSyntax.self)?.base?.trimmedDescription }
        let isType =
            base.is(GenericSpecializationExprSyntax.self)
            || last?.baseName.text.first { $0 != "_" }?.isUppercase == true
        return isType ? base.trimmedDescription : nil
    }

    private func method(named name: String, labels: [String]?, of type: String?) -> Member? {
        let methods = index.members(named: name).filter { $0.labels != nil && (labels == nil || $0.labels == labels) }
        guard let type, type != "Self" else { return methods.first(where: \.isMarkedForObjectiveC) }
        let own = methods.filter { index.lineage(of: type).contains($0.owner) || $0.owner.hasSuffix(".\(type)") }
        return own.first(where: \.isMarkedForObjectiveC) ?? own.first(where: \.isOverride)
    }

    /// UIKit's protocols are not in the index, but their names tell.
    private func isProtocolOfUIKit(_ type: String) -> Bool {
        type.hasPrefix("UI") && ["Delegate", "DataSource", "DelegateFlowLayout"].contains(where: type.hasSuffix)
    }
}

import SwiftSyntax

/// Makes `@objc` protocols class-bound, and their optional members throwing.
///
/// A member that does not throw meets a requirement that does. So a conforming class needs no change, and a default
/// that throws stands for the member that it leaves out, unless a subclass has that.
struct OptionalRequirements {
    private static let throwing = "{ throw Rewritten.Unimplemented() }"

    let file: SourceFile

    func rewrite() {
        let members = file.nodes(MemberBlockItemSyntax.self).compactMap { Member($0, in: file) }.filter(\.isOptional)
        for declaration in file.nodes(ProtocolDeclSyntax.self) where declaration.attributes.named("objc") != nil {
            let own = members.filter { $0.group.id == declaration.id }
            let access = declaration.modifiers.access.map { $0 == "private" ? "fileprivate" : $0 } ?? ""
            let properties = own.filter { $0.labels == nil }
            let base = properties.isEmpty ? "AnyObject" : "\(declaration.name.text)OptionalProperties"
            if !properties.isEmpty || Set(declaration.inheritedNames).isDisjoint(with: ["AnyObject", "class"]) {
                file.adopt(base, in: declaration)
            }
            let defaults = own.map {
                file.standingIn(
                    "\(access) \($0.isStatic ? "static" : "") \(takeOver($0, base: base))", for: $0.declaration)
            }
            guard !defaults.isEmpty else { continue }
            file.declare(
                "extension \(declaration.typeName) {\n\(defaults.joined(separator: "\n"))\n}\n"
                    + baseProtocol(base, of: properties, access: access),
                after: declaration)
        }
    }

    /// Changes a requirement, and returns what belongs in the protocol's extension.
    private func takeOver(_ member: Member, base: String) -> String {
        guard case .method(let function) = member.kind else {
            file.remove(member.declaration)
            return "var \(member.name): Optional<\(member.valueType)> { try? (self as any \(base)).\(member.name) }"
        }
        member.modifiers.named("optional").map(file.remove)
        let effects = function.signature.effectSpecifiers
        let header = member.header(
            named: member.name, effects: effects?.asyncSpecifier == nil ? "throws" : "async throws")
        if effects?.throwsClause == nil {
            file.insert(" throws", after: effects.map(Syntax.init) ?? Syntax(function.signature.parameterClause))
        }
        guard !member.isStatic, effects == nil, function.genericParameterClause == nil else {
            return "\(header) \(Self.throwing)"
        }
        let arguments = (member.labels ?? []).indices.map { "argument\($0)" }
        let types = function.signature.parameterClause.parameters.map(\.type)
        // A closure that does not escape cannot be passed on.
        guard !types.contains(where: { $0.is(FunctionTypeSyntax.self) }) else { return "\(header) \(Self.throwing)" }
        return
            "\(header) { try Rewritten.askSubclass(of: self, \(member.fullName.debugDescription), [\(arguments.joined(separator: ", "))]) as \(member.valueType.replacing(#/!$/#, with: "?")) }"
    }

    /// A property is read with no mark, so its requirement moves out of sight, and an optional one takes its name.
    private func baseProtocol(_ name: String, of properties: [Member], access: String) -> String {
        guard !properties.isEmpty else { return "" }
        func lines(access: String, body: String) -> String {
            properties.map { "@_disfavoredOverload \(access) \($0.header(named: $0.name)) { get throws \(body) }" }
                .joined(separator: "\n")
        }
        return "\(access) protocol \(name): AnyObject {\n\(lines(access: "", body: ""))\n}\n"
            + "extension \(name) {\n\(lines(access: access, body: Self.throwing))\n}"
    }
}

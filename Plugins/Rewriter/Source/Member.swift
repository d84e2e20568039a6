import SwiftSyntax

/// A method or a property of a type.
struct Member {
    enum Kind {
        case method(FunctionDeclSyntax)
        case property(VariableDeclSyntax, PatternBindingSyntax)
    }

    let kind: Kind
    let nameToken: TokenSyntax
    let group: any DeclGroupSyntax
    let file: SourceFile

    init?(_ item: MemberBlockItemSyntax, in file: SourceFile) {
        guard let group = item.enclosingGroup else { return nil }
        self.group = group
        self.file = file
        if let function = item.decl.as(FunctionDeclSyntax.self) {
            kind = .method(function)
            nameToken = function.name
        } else if let variable = item.decl.as(VariableDeclSyntax.self), let binding = variable.bindings.first,
            let pattern = binding.pattern.as(IdentifierPatternSyntax.self)
        {
            kind = .property(variable, binding)
            nameToken = pattern.identifier
        } else {
            return nil
        }
    }

    var declaration: any DeclSyntaxProtocol & WithModifiersSyntax & WithAttributesSyntax {
        switch kind {
        case .method(let function): function
        case .property(let variable, _): variable
        }
    }

    var name: String { nameToken.text.filter { $0 != "`" } }
    var owner: String { group.typeName }
    var modifiers: DeclModifierListSyntax { declaration.modifiers }
    var isStatic: Bool { modifiers.named("static", "class") != nil }
    var isOverride: Bool { modifiers.named("override") != nil }
    var isOptional: Bool { modifiers.named("optional") != nil }
    var isInExtension: Bool { group.is(ExtensionDeclSyntax.self) }
    var isPrivate: Bool { access == "private" || access == "fileprivate" }

    /// Its own, or that of its extension.
    var access: String? {
        let inherited = isInExtension ? group.modifiers.access : nil
        return modifiers.access ?? (inherited == "private" ? "fileprivate" : inherited)
    }

    /// Nil for a property.
    var labels: [String]? {
        guard case .method(let function) = kind else { return nil }
        return function.signature.parameterClause.parameters.map(\.firstName.text)
    }

    /// With its labels, as `#function` gives it.
    var fullName: String { labels.map { "\(name)(\($0.map { "\($0):" }.joined()))" } ?? name }

    var isMarkedForObjectiveC: Bool {
        ["objc", "IBAction", "IBSegueAction", "IBOutlet", "IBInspectable"].contains {
            declaration.attributes.named($0) != nil
        }
            || ["objc", "objcMembers"].contains { group.attributes.named($0) != nil }
    }

    /// Whether a storyboard can be connected to it.
    var isAction: Bool {
        labels != nil && ["IBAction", "IBSegueAction"].contains { declaration.attributes.named($0) != nil }
    }

    var selectorName: String {
        declaration.attributes.named("objc")?.arguments?.trimmedDescription
            ?? Self.selectorName(for: name, labels: labels ?? [])
    }

    /// Whether one could override the other, as far as names tell.
    func isNamedLike(_ other: Member) -> Bool {
        name == other.name && labels == other.labels && isStatic == other.isStatic
    }

    /// The name that Swift gives a method in Objective-C.
    static func selectorName(for name: String, labels: [String]) -> String {
        guard let first = labels.first else { return name }
        let prepositions: Set = [
            "about", "after", "as", "at", "before", "between", "by", "for", "from", "in", "into", "of", "on", "over",
            "to", "under", "using", "via", "with", "without",
        ]
        let lastWord = name[(name.lastIndex(where: \.isUppercase) ?? name.startIndex)...].lowercased()
        let isJoined =
            prepositions.contains(lastWord) || prepositions.contains(String(first.prefix(while: \.isLowercase)))
        let head =
            first == "_" ? name : name + (isJoined ? "" : "With") + first.prefix(1).uppercased() + first.dropFirst()
        return ([head] + labels.dropFirst().map { $0 == "_" ? "" : $0 }).map { "\($0):" }.joined()
    }
}

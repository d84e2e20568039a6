import SwiftSyntax

/// Gives each subclass of `NSObject` a `ClassDescription`: what Objective-C's runtime would know of it by name.
///
/// All of its methods are named, which tells the toolkit what optional ones a delegate has. Code is written only for
/// what Swift cannot reach otherwise: `@objc` properties, actions, and methods that answer for a superclass's protocol.
struct Descriptions {
    private static let keyedMethods: Set = [
        "value(forKey:)", "setValue(_:forKey:)", "value(forUndefinedKey:)", "setValue(_:forUndefinedKey:)",
    ]

    let index: Index

    func rewrite() {
        let members = Dictionary(grouping: index.ownMembers.filter { !$0.isStatic }, by: \.owner)
        let classes = index.ownFiles.flatMap { file in file.nodes(ClassDeclSyntax.self).map { ($0, file) } }

        for (declaration, file) in classes {
            let isUnique = !index.sharedClassNames.contains(declaration.typeName)
            let own = (members[declaration.typeName] ?? []).filter {
                $0.group.id == declaration.id || ($0.isInExtension && (isUnique || $0.file === file))
            }
            describe(declaration, in: file, members: own, isUnique: isUnique)
        }
    }

    private func describe(_ declaration: ClassDeclSyntax, in file: SourceFile, members: [Member], isUnique: Bool) {
        let lineage = index.lineage(of: declaration.typeName)

        let isKnown =
            isUnique
            || index.declaration(ofClass: declaration.typeName)?.inheritedNames.first
                == declaration.inheritedNames.first
        guard isKnown, index.sharedClassNames.isDisjoint(with: lineage.dropFirst()),
            index.isObject(declaration.typeName)
        else { return }

        let isRoot = lineage.count == 2
        let names = members.filter { $0.labels != nil && (!$0.isPrivate || $0.isMarkedForObjectiveC) }.map(\.fullName)
        var lines = isRoot ? [] : ["super.describeClass(in: &description)"]
        lines.append("description.add(methodNames: \(names))")
        for member in members where isReachable(member, from: file) {
            let byName = member.description(inClass: declaration.name.text)
            for case let code? in [
                byName ?? window(member, of: declaration), method(member, of: declaration, lineage: lineage),
            ] {
                lines.append(member.file.standingIn(code, for: member.declaration))
            }
        }
        if hasOwnPlainInitializer(declaration, above: lineage.dropFirst()) {
            let name = declaration.name.text
            lines.append("if self == \(name).self { description.add(initializer: { \(name)() }) }")
        }

        if ["UIBarButtonItem", "UITabBarItem"].contains(lineage.last), Initializers.decoding(in: declaration) != nil {
            lines.append(
                "description.add(decoder: { \(declaration.name.text)(coder: $0) }, for: \(declaration.name.text).self)")
        }
        let access = declaration.modifiers.named("open") == nil ? "public" : "open"
        let head =
            "@MainActor \(access) \(isRoot ? "" : "override") class func describeClass(in description: inout ClassDescription)"
        file.declare("\(head) {\n\(lines.joined(separator: "\n"))\n}", in: declaration.memberBlock)
        if isRoot { file.adopt("DescribedObject", in: declaration) }
    }

    private func isReachable(_ member: Member, from file: SourceFile) -> Bool {
        (!member.isPrivate || member.file === file)
            && member.group.genericWhereClause.map { _ in member.isInExtension } != true
            && !member.declaration.attributes.restrictUse && !member.group.attributes.restrictUse
    }

    /// UIKit gives the delegate of an app or a scene the window of the main storyboard.
    private func window(_ member: Member, of owner: ClassDeclSyntax) -> String? {
        guard member.name == "window", member.labels == nil, !member.isOverride, member.valueType.hasPrefix("UIWindow")
        else { return nil }
        return "description.add(properties: [\"window\": \\\(owner.name.text).window])"
    }

    private func method(_ member: Member, of owner: ClassDeclSyntax, lineage: [String]) -> String? {
        guard case .method(let function) = member.kind, function.genericParameterClause == nil,
            function.signature.effectSpecifiers == nil,
            Self.keyedMethods.contains(member.fullName) || answersForSuperclass(member, function, lineage: lineage)
                || (member.fullName == "awakeFromNib()" && !Self.isResponder(lineage.last ?? ""))
        else { return nil }
        var arguments: [String] = []
        for (place, parameter) in function.signature.parameterClause.parameters.enumerated() {
            guard parameter.ellipsis == nil, let type = valueType(parameter.type, in: member.file) else { return nil }
            let label = parameter.firstName.text == "_" ? "" : "\(parameter.firstName.text): "
            arguments.append("\(label)arguments.value(at: \(place), as: (\(type)).self)")
        }
        guard let result = function.signature.returnClause.map({ valueType($0.type, in: member.file) }) ?? "Void" else {
            return nil
        }
        let call = "\(arguments.isEmpty ? "" : "try ")object.`\(member.name)`(\(arguments.joined(separator: ", ")))"
        return
            "description.add(method: \(member.fullName.debugDescription)) { (object: \(owner.name.text), arguments) in (\(call) as \(result)) as Any }"
    }

    /// A responder has `awakeFromNib()` to override. Any other object is asked for it by name.
    private static func isResponder(_ root: String) -> Bool {
        ["View", "Controller", "Cell"].contains(where: root.hasSuffix)
    }

    /// Whether it may be an optional method of a protocol that a superclass adopts. UIKit's all take one of its objects first.
    private func answersForSuperclass(_ member: Member, _ function: FunctionDeclSyntax, lineage: [String]) -> Bool {
        let root = lineage.last ?? ""
        let rootAdopts = root != "UIViewController" && ["Controller", "DataSource"].contains(where: root.hasSuffix)
        guard !member.isOverride, !member.isPrivate,
            rootAdopts || lineage.dropFirst().contains(where: index.adoptsProtocols)
        else { return false }
        let firstType =
            function.signature.parameterClause.parameters.first?.type.trimmedDescription.trimmingPrefix("any ") ?? ""
        return firstType.hasPrefix("UI") || firstType.hasPrefix("CA")
            || index.members(named: member.name).contains { $0.isOptional && $0.isNamedLike(member) }
    }

    /// A parameter's type as a value can have it; nil if none can.
    private func valueType(_ type: TypeSyntax, in file: SourceFile) -> String? {
        guard
            !type.tokens(viewMode: .sourceAccurate).contains(where: {
                ["inout", "some", "Self", "autoclosure"].contains($0.text)
            })
        else { return nil }
        if let unwrapped = type.as(ImplicitlyUnwrappedOptionalTypeSyntax.self) {
            return "\(file.text(of: unwrapped.wrappedType))?"
        }
        return file.text(of: type).replacing("@escaping", with: "")
    }

    /// Views and controllers have `init()` only as a convenience, so one of a subclass's own overrides nothing.
    private func hasOwnPlainInitializer(_ declaration: ClassDeclSyntax, above: ArraySlice<String>) -> Bool {
        let initializers = declaration.memberBlock.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }
        if let plain = initializers.first(where: \.signature.parameterClause.parameters.isEmpty) {
            return plain.optionalMark == nil && plain.signature.effectSpecifiers == nil && !plain.attributes.restrictUse
                && plain.modifiers.named("override", "private", "fileprivate") == nil
        }
        guard initializers.allSatisfy({ $0.modifiers.named("convenience") != nil }),
            let parent = above.first.flatMap(index.ownClass)?.declaration
        else { return false }
        return hasOwnPlainInitializer(parent, above: above.dropFirst())
    }
}

extension AttributeListSyntax {
    /// Whether naming the declaration would be an error or a warning.
    fileprivate var restrictUse: Bool {
        named("available")?.arguments?.firstToken(viewMode: .sourceAccurate)?.text == "*"
    }
}

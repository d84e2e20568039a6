import SwiftSyntax

/// What a module, and the rewritten modules beneath it, declare. It knows names, and nothing of types.
final class Index {
    struct Class {
        let declaration: ClassDeclSyntax
        let file: SourceFile
    }

    let ownFiles: [SourceFile]
    let ownMembers: [Member]
    /// With those of the modules beneath.
    let allFiles: [SourceFile]
    let allMembers: [Member]
    /// Of all that could hold a closure.
    let valueNames: Set<String>
    /// Those that several classes have, such as private ones. The index knows only the first of each.
    let sharedClassNames: Set<String>
    /// Of those that are declared as `AnyObject`, to which Objective-C lets any message be sent.
    private let anyObjectNames: Set<String>
    private let membersByName: [String: [Member]]
    private let classes: [String: Class]
    private let protocolNames: Set<String>
    private let declaredNames: Set<String>
    private let extendedWithProtocols: Set<String>

    init(own: [SourceFile], neighbours: [SourceFile]) {
        func members(of files: [SourceFile]) -> [Member] {
            files.flatMap { file in file.nodes(MemberBlockItemSyntax.self).compactMap { Member($0, in: file) } }
        }
        let files = own + neighbours
        ownFiles = own
        ownMembers = members(of: own)
        allFiles = files
        allMembers = ownMembers + members(of: neighbours)
        membersByName = Dictionary(grouping: allMembers, by: \.name)
        let named = files.flatMap { file in
            file.nodes(ClassDeclSyntax.self).map { ($0.typeName, Class(declaration: $0, file: file)) }
        }
        classes = Dictionary(named) { first, _ in first }
        sharedClassNames = Set(Dictionary(grouping: named, by: \.0).filter { $0.value.count > 1 }.keys)
        protocolNames = Set(files.flatMap { $0.nodes(ProtocolDeclSyntax.self).map(\.name.text) })
        extendedWithProtocols = Set(
            files.flatMap { $0.nodes(ExtensionDeclSyntax.self).filter { $0.inheritanceClause != nil }.map(\.typeName) })
        declaredNames = Set(
            files.flatMap { file in
                file.nodes(Syntax.self).compactMap { node in
                    node.asProtocol((any NamedDeclSyntax).self)?.name.text ?? node.as(IdentifierPatternSyntax.self)?
                        .identifier.text
                        ?? node.as(FunctionParameterSyntax.self).map { ($0.secondName ?? $0.firstName).text }
                }
            })
        let typed: [(name: String, type: TypeSyntax?)] = files.flatMap { file in
            file.nodes(PatternBindingSyntax.self).map { ($0.pattern.trimmedDescription, $0.typeAnnotation?.type) }
                + file.nodes(FunctionParameterSyntax.self).map { (($0.secondName ?? $0.firstName).text, $0.type) }
        }
        anyObjectNames = Set(
            typed.filter { ["AnyObject", "AnyObject?", "AnyObject!"].contains($0.type?.trimmedDescription) }.map(\.name)
        )
        valueNames = Set(
            files.flatMap { file in
                file.nodes(IdentifierPatternSyntax.self).map(\.identifier.text)
                    + file.nodes(TupleTypeElementSyntax.self).compactMap(\.firstName?.text)
            })
    }

    var ownClasses: [Class] { classes.values.filter { isOwn($0.file) } }

    func members(named name: String) -> [Member] { membersByName[name] ?? [] }

    /// Whether an expression looks like an `AnyObject`, by its last name or by its cast.
    func mayBeAnyObject(_ expression: ExprSyntax) -> Bool {
        let words = expression.tokens(viewMode: .sourceAccurate).map(\.text).filter { !["?", "!", ")"].contains($0) }
        return words.last.map { $0 == "AnyObject" || anyObjectNames.contains($0) } ?? false
    }

    func declares(_ name: String) -> Bool { declaredNames.contains(name) }

    func isProtocol(_ name: String) -> Bool { protocolNames.contains(name) }

    func ownClass(named name: String) -> Class? { classes[name].flatMap { isOwn($0.file) ? $0 : nil } }

    /// A class and those above it, up to and with the first that is not in the index.
    func lineage(of name: String) -> [String] {
        var names = [name]
        while let child = names.last, let written = classes[child]?.declaration.inheritedNames.first {
            let parent = resolve(written, within: child)
            guard !names.contains(parent), !isProtocol(parent) else { break }
            names.append(parent)
        }
        return names
    }

    /// Whether a class comes from one of UIKit's.
    func descendsFromUIKit(_ name: String) -> Bool {
        guard let root = lineage(of: name).last, classes[root] == nil else { return false }
        return root.hasPrefix("UI") || root.hasPrefix("CA")
    }

    /// Whether a class comes from `NSObject`, as far as the name of its first superclass from elsewhere tells.
    func isObject(_ name: String) -> Bool {
        guard classes[name] != nil, let root = lineage(of: name).last else { return false }
        return descendsFromUIKit(name) || (classes[root] == nil && (root.hasPrefix("NS") || root == "Operation"))
    }

    /// Whether a class names a protocol, in its declaration or in an extension.
    func adoptsProtocols(_ name: String) -> Bool {
        classes[name]?.declaration.inheritedNames.count ?? 0 > 1 || extendedWithProtocols.contains(name)
    }

    func file(ofClass name: String) -> SourceFile? { classes[name]?.file }
    func declaration(ofClass name: String) -> ClassDeclSyntax? { classes[name]?.declaration }

    /// What a member overrides, if that is in the index.
    func overridden(by member: Member) -> Member? {
        let candidates = members(named: member.name).filter(member.isNamedLike)
        return lineage(of: member.owner).dropFirst().lazy.compactMap { owner in
            candidates.first { $0.owner == owner && self.classes[owner] != nil }
        }.first
    }

    func isOverridden(_ member: Member) -> Bool {
        members(named: member.name).contains {
            $0.isOverride && $0.isNamedLike(member) && lineage(of: $0.owner).dropFirst().contains(member.owner)
        }
    }

    private func isOwn(_ file: SourceFile) -> Bool { ownFiles.contains { $0 === file } }

    /// A nested class may name its superclass without the types around both.
    private func resolve(_ written: String, within child: String) -> String {
        let scopes = child.split(separator: ".").dropLast()
        let candidates = (0...scopes.count).reversed().map {
            (scopes.prefix($0) + [written[...]]).joined(separator: ".")
        }
        return candidates.first { classes[$0] != nil && $0 != child } ?? written
    }
}

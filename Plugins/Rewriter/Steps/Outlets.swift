import SwiftSyntax

/// Lists what a storyboard can name, and describes the members of that kind which their class cannot reach.
///
/// Those are in an extension of a class from elsewhere, as an `@IBInspectable` of `UIView` often is, or are private to
/// another file. Each such extension gets a method that describes it, which the code of the storyboards calls.
struct Outlets {
    let index: Index

    func rewrite() -> Declarations {
        var declarations = Declarations()
        for member in index.allMembers where !member.isStatic && member.isMarkedForObjectiveC {
            if member.labels == nil {
                declarations.members[member.owner, default: .init()].properties.insert(member.name)
            }
            if member.isAction {
                declarations.members[member.owner, default: .init()].actions.insert(member.selectorName)
            }
        }
        for file in index.allFiles {
            declarations.classes += file.nodes(ClassDeclSyntax.self).compactMap { entry(for: $0, in: file) }
            declarations.extensions += describeExtensions(in: file)
        }
        declarations.imports = index.ownFiles.flatMap { Platform(file: $0).foreignImports }
        return declarations
    }

    private func entry(for declaration: ClassDeclSyntax, in file: SourceFile) -> Declarations.Class? {
        let access = declaration.modifiers.access ?? "internal"
        let isVisible = (file.module == nil ? ["open", "public", "package", "internal"] : ["open", "public"]).contains(
            access)
        let objectiveCName = declaration.attributes.named("objc")?.arguments?.trimmedDescription
        let isNamed = declaration.ancestors(CodeBlockItemSyntax.self).count == 1 && declaration.enclosingGroup == nil
        guard isVisible, isNamed, declaration.genericParameterClause == nil, index.isObject(declaration.typeName) else {
            return nil
        }
        return Declarations.Class(
            name: declaration.typeName, archivedName: objectiveCName ?? declaration.typeName, module: file.module,
            lineage: index.lineage(of: declaration.typeName))
    }

    private func describeExtensions(in file: SourceFile) -> [Declarations.Extension] {
        let members = index.allMembers.filter { member in
            let attributes = member.declaration.attributes
            guard member.file === file, member.isInExtension, !member.isStatic,
                member.isAction || attributes.named("IBInspectable") != nil || attributes.named("IBOutlet") != nil
            else { return false }
            let home = index.file(ofClass: member.owner)
            return home?.module != file.module || home == nil || (member.isPrivate && home !== file)
        }
        let stem = file.path.split(separator: "/").last?.filter { $0.isASCII && ($0.isLetter || $0.isNumber) } ?? ""
        return Dictionary(grouping: members, by: \.owner).sorted { $0.key < $1.key }.map { type, members in
            let method = "describe\(type.filter { $0 != "." })In\(stem)"
            let lines = members.compactMap { member in
                member.description(inClass: type).map { file.standingIn($0, for: member.declaration) }
            }
            let head = "@MainActor public static func \(method)(_ description: inout ClassDescription)"
            file.append("extension \(type) {\n\(head) {\n\(lines.joined(separator: "\n"))\n}\n}")
            return Declarations.Extension(type: type, method: method, module: file.module)
        }
    }
}

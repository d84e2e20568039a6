import SwiftSyntax

/// Fits the initializers of subclasses to ours.
struct Initializers {
    private static let deadEnd = "{ Swift.fatalError(\"This initializer is not implemented\") }"

    let file: SourceFile
    let index: Index

    func rewrite() {
        for declaration in file.nodes(ClassDeclSyntax.self) where index.descendsFromUIKit(declaration.typeName) {
            let root = index.lineage(of: declaration.typeName).last ?? ""
            let initializers = declaration.memberBlock.members.compactMap { $0.decl.as(InitializerDeclSyntax.self) }
            let isLayer = root.hasPrefix("CA") && root.hasSuffix("Layer")
            if isLayer { requireEmptyInitializer(among: initializers, in: declaration) }
            guard let decoding = Self.decoding(in: declaration) else { continue }
            if root.hasPrefix("UI"), root.hasSuffix("Item"), root != "UINavigationItem" {
                // A bar item's is not required, so that a subclass which never meets a storyboard need not have one.
                let isFirst = index.lineage(of: declaration.typeName).dropFirst().allSatisfy {
                    index.declaration(ofClass: $0).flatMap(Self.decoding) == nil
                }
                if isFirst, decoding.modifiers.named("override") == nil {
                    file.insert("override ", before: decoding.initKeyword)
                }
            } else if root.hasPrefix("CA") || ["Recognizer", "Path", "Item", "Guide"].contains(where: root.hasSuffix) {
                // These have no `init(coder:)` to call, and nothing calls theirs.
                if let body = decoding.body { file.prune(body, leaving: Self.deadEnd) }
            }
        }
    }

    /// A class's own `init(coder:)`.
    static func decoding(in declaration: ClassDeclSyntax) -> InitializerDeclSyntax? {
        declaration.memberBlock.members.lazy.compactMap { $0.decl.as(InitializerDeclSyntax.self) }
            .first { $0.signature.parameterClause.parameters.map(\.firstName.text) == ["coder"] }
    }

    /// A view makes its layer from `layerClass`, for which Swift needs `init()` to be required.
    private func requireEmptyInitializer(among initializers: [InitializerDeclSyntax], in layer: ClassDeclSyntax) {
        if let empty = initializers.first(where: \.signature.parameterClause.parameters.isEmpty) {
            guard empty.modifiers.named("required") == nil else { return }
            empty.modifiers.named("override").map(file.remove)
            file.insert("required ", before: empty.initKeyword)
        } else if initializers.contains(where: { $0.modifiers.named("convenience") == nil }) {
            let access = layer.modifiers.named("open", "public") == nil ? "" : "public "
            file.declare("\(access)required init() \(Self.deadEnd)", in: layer.memberBlock)
        }
    }
}

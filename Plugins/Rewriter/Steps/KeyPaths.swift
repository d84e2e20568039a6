import SwiftSyntax

/// Writes out `#keyPath`, and tells the names of the key paths that are observed.
struct KeyPaths {
    let file: SourceFile
    let index: Index

    func rewrite() {
        for literal in file.nodes(MacroExpansionExprSyntax.self) where literal.macroName.text == "keyPath" {
            file.replace(literal, with: keyPath(literal.arguments).debugDescription)
        }
        for call in file.nodes(FunctionCallExprSyntax.self) where isAboutObserving(call) {
            call.arguments.first?.expression.as(KeyPathExprSyntax.self).map(name)
        }
    }

    private func isAboutObserving(_ call: FunctionCallExprSyntax) -> Bool {
        guard let name = call.calledName,
            index.members(named: name).allSatisfy({ $0.labels?.first != call.labels.first })
        else { return false }
        return [["observe", "_"], ["willChangeValue", "for"], ["didChangeValue", "for"]].contains(
            [name] + call.labels.prefix(1))
    }

    private func name(_ path: KeyPathExprSyntax) {
        let names = path.components.compactMap {
            $0.component.as(KeyPathPropertyComponentSyntax.self)?.declName.baseName.text
        }
        file.insert(
            "Rewritten.named(\(names.filter { $0 != "self" }.joined(separator: ".").debugDescription), ", before: path)
        file.insert(")", after: path)
    }

    /// The names of the properties, without the type that they start from.
    private func keyPath(_ arguments: LabeledExprListSyntax) -> String {
        let names = arguments.tokens(viewMode: .sourceAccurate).filter { $0.tokenKind != .period }.map(\.text)
        return names.drop { $0.first?.isUppercase == true || $0 == "self" }.joined(separator: ".")
    }
}

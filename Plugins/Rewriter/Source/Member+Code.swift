import SwiftSyntax

// Pieces of code for declarations that stand in for a member.
extension Member {
    var accessors: [AccessorDeclSyntax] {
        guard case .property(_, let binding) = kind, case .accessors(let list) = binding.accessorBlock?.accessors else {
            return []
        }
        return Array(list)
    }

    var observers: [AccessorDeclSyntax] {
        accessors.filter { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
    }
    var isSettable: Bool { !observers.isEmpty || accessors.contains { $0.accessorSpecifier.text == "set" } }

    /// The type of a property, or of what a method returns.
    var valueType: String {
        switch kind {
        case .method(let function): function.signature.returnClause.map { file.text(of: $0.type) } ?? "Void"
        case .property(_, let binding): file.text(of: binding.typeAnnotation?.type)
        }
    }

    /// A statement of `describeClass(in:)` that lets a property be set, or an action be sent, by its name.
    func description(inClass type: String) -> String? {
        guard let labels else {
            guard isMarkedForObjectiveC, !isOverride, declaration.attributes.named("nonobjc") == nil,
                accessors.allSatisfy({ $0.effectSpecifiers == nil })
            else { return nil }
            return "description.add(properties: [\(name.debugDescription): \\\(type).`\(name)`])"
        }
        guard isAction else { return nil }
        let method =
            "target.`\(name)`" + (labels.isEmpty ? " as () -> \(valueType)" : "(\(labels.map { "\($0):" }.joined()))")
        return
            "description.add(action: Selector(named: \(selectorName.debugDescription), { (target: \(type)) in \(method) }))"
    }

    /// From `func` or `var` up to the body.
    func header(named name: String, withDefaults: Bool = false, effects: String? = nil) -> String {
        guard case .method(let function) = kind else { return "var `\(name)`: \(valueType)" }
        let parameters = function.signature.parameterClause.parameters.enumerated().map { index, parameter in
            "\(parameter.firstName.text) argument\(index): \(file.text(of: parameter.type)) "
                + (withDefaults ? file.text(of: parameter.defaultValue) : "")
        }
        return "func `\(name)`\(file.text(of: function.genericParameterClause))(\(parameters.joined(separator: ", "))) "
            + "\(effects ?? file.text(of: function.signature.effectSpecifiers)) -> \(valueType) "
            + file.text(of: function.genericWhereClause)
    }

    /// Reads or calls `callee` from within a declaration that starts with `header(named:)`.
    func use(_ callee: String) -> String {
        guard case .method(let function) = kind else { return callee }
        let arguments = function.signature.parameterClause.parameters.enumerated().map { index, parameter in
            let isInout = parameter.type.firstToken(viewMode: .sourceAccurate)?.text == "inout"
            return (parameter.firstName.text == "_" ? "" : "\(parameter.firstName.text): ") + (isInout ? "&" : "")
                + "argument\(index)"
        }
        let effects = function.signature.effectSpecifiers
        return (effects?.throwsClause == nil ? "" : "try ") + (effects?.asyncSpecifier == nil ? "" : "await ")
            + "\(callee)(\(arguments.joined(separator: ", ")))"
    }
}

"""A step of numba's compiler that makes every index unsigned.

In Python a negative index counts from the end, so numba tests the sign of each index. No kernel
uses one. With NUMBA_BOUNDSCHECK=1, one that did would be caught as out of bounds.
"""

from typing import Any

from numba.core import ir, types
from numba.core.compiler import CompilerBase, DefaultPassBuilder
from numba.core.compiler_machinery import FunctionPass, register_pass
from numba.core.ir_utils import build_definitions
from numba.core.untyped_passes import ReconstructSSA
from numba.extending import intrinsic


def _typed(_typing: Any, index: Any) -> Any:
    """An integer becomes unsigned. Anything else, such as a slice, stays as it is."""
    result = types.uintp if isinstance(index, types.Integer) else index

    def generate(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return context.cast(builder, values[0], index, result)

    return result(index), generate


_as_index = intrinsic(_typed)


def _access_in(statement: Any) -> Any:
    """The part of a statement that reads or writes by a computed index, or None."""
    if isinstance(statement, ir.SetItem):
        return statement
    value = statement.value if isinstance(statement, ir.Assign) else None
    return value if isinstance(value, ir.Expr) and value.op == "getitem" else None


def _casting(access: Any, scope: Any) -> list[Any]:
    """The statements that cast the index of an access, which is made to use their result."""
    at = access.loc
    function, index = scope.redefine("$as_index", at), scope.redefine("$index", at)
    call = ir.Expr.call(function, [access.index], (), at)
    access.index = index
    return [
        ir.Assign(ir.Global("as_index", _as_index, at), function, at),
        ir.Assign(call, index, at),
    ]


class _UnsignedIndexes(FunctionPass):  # type: ignore[misc]
    _name = "unsigned_indexes"

    def __init__(self) -> None:  # numba declares it abstract
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        for block in state.func_ir.blocks.values():
            body = []
            for statement in block.body:
                if access := _access_in(statement):
                    body += _casting(access, block.scope)
                body.append(statement)
            block.body = body
        state.func_ir._definitions = build_definitions(state.func_ir.blocks)
        return True


register_pass(mutates_CFG=False, analysis_only=False)(_UnsignedIndexes)


class UnsignedCompiler(CompilerBase):  # type: ignore[misc]
    """numba's usual compiler, with that one step more."""

    def define_pipelines(self) -> list[Any]:
        pipeline = DefaultPassBuilder.define_nopython_pipeline(self.state)
        pipeline.add_pass_after(_UnsignedIndexes, ReconstructSSA)
        pipeline.finalize()
        return [pipeline]
